package rho.internal.cells;

/** Finds where something begins on a side that wraps. */
public final class Gaps {
    private Gaps() {}

    /** The place after the widest gap, or the first place if no gap is at least so wide. The places are in order. */
    public static int afterWidest(int[] places, int side, int least) {
        int start = places[0];
        int widest = Math.max(least - 1, side - 1 - places[places.length - 1] + places[0]);
        for (int i = 1; i < places.length; i++) {
            if (places[i] - places[i - 1] - 1 > widest) {
                widest = places[i] - places[i - 1] - 1;
                start = places[i];
            }
        }
        return start;
    }
}
