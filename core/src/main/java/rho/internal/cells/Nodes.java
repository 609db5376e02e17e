package rho.internal.cells;

import java.util.Arrays;

/** The squares that are made of four smaller ones, each with the last result that Hashlife found for it. */
final class Nodes extends Pool {
    /** The id of no square. */
    static final int NONE = 0;

    // The quarters of a square, in reading order.
    static final int NW = 0;
    static final int NE = 1;
    static final int SW = 2;
    static final int SE = 3;

    private static final int RESULT = 4;
    private static final int RESULT_POWER = 5;
    private static final int LAST_USE = 6;

    /** One is spare, so that two nodes fill a line of the processor's cache. */
    private static final int FIELDS = 8;

    /** A large array starts on such a line, with a header of this many ints. No node should lie across two lines. */
    private static final int HEADER = 4;

    private int[] fields = new int[at(capacity())];

    /** The time, in results found. It wraps round, which at worst makes a collection choose badly. */
    private int now;

    /** Keeps the compiler from dropping the reads of {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    /** The square with these quarters. */
    int join(int nw, int ne, int sw, int se) {
        int hash = hash(nw, ne, sw, se);
        int slot = firstSlot(hash);
        for (; !isFree(slot); slot = nextSlot(slot)) {
            if (mayHold(slot, hash) && hasQuarters(idAt(slot), nw, ne, sw, se)) {
                return idAt(slot);
            }
        }
        int id = add(slot, hash);
        int at = at(id);
        fields[at + NW] = nw;
        fields[at + NE] = ne;
        fields[at + SW] = sw;
        fields[at + SE] = se;
        fields[at + RESULT] = NONE;
        growIfFull();
        return id;
    }

    /**
     * Brings what a {@link #join} will read into the processor's cache. A join waits twice for memory. This takes no branch, so
     * the waits of several calls overlap.
     */
    void prefetch(int nw, int ne, int sw, int se) {
        fetched += fields[at(idAt(firstSlot(hash(nw, ne, sw, se))))];
    }

    private boolean hasQuarters(int node, int nw, int ne, int sw, int se) {
        int at = at(node);
        return ((fields[at + NW] ^ nw) | (fields[at + NE] ^ ne) | (fields[at + SW] ^ sw) | (fields[at + SE] ^ se)) == 0;
    }

    private static int at(int node) {
        return FIELDS * node + FIELDS - HEADER;
    }

    int quarter(int node, int which) {
        return fields[at(node) + which];
    }

    /** The middle of a square after 2^power steps, or {@link #NONE} if that is not known. */
    int result(int node, int power) {
        fields[at(node) + LAST_USE] = now;
        return fields[at(node) + RESULT_POWER] == power ? lastResult(node) : NONE;
    }

    /** The result that is remembered, for whatever power. */
    int lastResult(int node) {
        return fields[at(node) + RESULT];
    }

    void remember(int node, int power, int result) {
        fields[at(node) + RESULT] = result;
        fields[at(node) + RESULT_POWER] = power;
        fields[at(node) + LAST_USE] = ++now;
    }

    void forget(int node) {
        fields[at(node) + RESULT] = NONE;
    }

    /** How many results have been found since a node's was last wanted. */
    int age(int node) {
        return (now - fields[at(node) + LAST_USE]) & Integer.MAX_VALUE;
    }

    private static int hash(int nw, int ne, int sw, int se) {
        return mix((((long) nw << 32) + ne) * 0x9E37_79B9_7F4A_7C15L + ((long) sw << 32) + se);
    }

    @Override
    int hash(int node) {
        return hash(quarter(node, NW), quarter(node, NE), quarter(node, SW), quarter(node, SE));
    }

    @Override
    void resize(int capacity) {
        fields = Arrays.copyOf(fields, at(capacity));
    }

    @Override
    int bytesPerValue() {
        return FIELDS * Integer.BYTES;
    }
}
