package rho.life;

/** The tile of each state: a dot for 0, # for 1, then the digits and letters, and then letters with accents. */
final class StateTiles {
    static final int MOST_STATES = 256;

    /** Two states, of which the background is the live one. */
    static final String SWAPPED = "#.";

    private static final String PLAIN = ".#23456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int FIRST_ACCENTED = 'Ā';
    private static final int[] ALL = all();
    private static final int[] STATES = states();

    private StateTiles() {}

    private static int[] all() {
        int[] tiles = new int[MOST_STATES];
        for (int state = 0; state < tiles.length; state++) {
            tiles[state] = state < PLAIN.length() ? PLAIN.charAt(state) : FIRST_ACCENTED + state - PLAIN.length();
        }
        return tiles;
    }

    private static int[] states() {
        int[] states = new int[FIRST_ACCENTED + MOST_STATES];
        for (int state = 0; state < MOST_STATES; state++) {
            states[of(state)] = state;
        }
        return states;
    }

    static String first(int states) {
        return new String(ALL, 0, states);
    }

    static int of(int state) {
        return ALL[state];
    }

    static int state(int tile) {
        return STATES[tile];
    }
}
