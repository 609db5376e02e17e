package rho.robots;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every robot's place and speed along one side of the room. Nothing changes the arrays once they are made. */
final class Axis {
    /** So many robots are enough to tell steps apart in a hash. Equality still compares them all. */
    private static final int HASHED = 16;

    final int side;
    final int[] places;

    /** From 0 to the side less one: on a ring, moving back is moving most of the way round. */
    private final int[] speeds;

    private Axis(int side, int[] places, int[] speeds) {
        this.side = side;
        this.places = places;
        this.speeds = speeds;
    }

    /** Takes two of each robot's numbers. */
    static Axis of(int side, List<long[]> robots, int placeField, int speedField) {
        int[] places = new int[robots.size()];
        int[] speeds = new int[robots.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = (int) robots.get(i)[placeField];
            speeds[i] = Math.floorMod(robots.get(i)[speedField], side);
        }
        return new Axis(side, places, speeds);
    }

    /** The remainder is taken without a branch or a division, so the compiler moves many robots at once. */
    Axis moved() {
        int[] moved = new int[places.length];
        for (int i = 0; i < moved.length; i++) {
            int beyond = places[i] + speeds[i] - side;
            moved[i] = beyond + (beyond >> 31 & side);
        }
        return new Axis(side, moved, speeds);
    }

    /** -1 if a robot is in the first half, 1 if in the second, and 0 on the middle line, which an even side lacks. */
    int half(int robot) {
        return Integer.signum(2 * places[robot] + 1 - side);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Axis axis
                && side == axis.side
                && Arrays.equals(places, axis.places)
                && Arrays.equals(speeds, axis.speeds);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < places.length; i += 1 + places.length / HASHED) {
            hash = 1_000_003 * hash + places[i];
        }
        return hash;
    }
}
