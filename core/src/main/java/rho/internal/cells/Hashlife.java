package rho.internal.cells;

import static rho.internal.cells.Nodes.NE;
import static rho.internal.cells.Nodes.NONE;
import static rho.internal.cells.Nodes.NW;
import static rho.internal.cells.Nodes.SE;
import static rho.internal.cells.Nodes.SW;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Gosper's algorithm, for any rule. Nothing travels faster than one cell a step, so a square of side 4n decides its own
 * middle, of side 2n, for n steps. That middle is the square's <em>result</em>. It is made of the results of smaller
 * squares, and every result is remembered, so whatever recurs in space or in time is worked out once.
 *
 * <pre>
 *   +-------+     nine overlapping       +-----+     four overlapping       +---+
 *   |       |     squares of half        |a b c|     squares: abde, bcef,   |p q|
 *   |  4n   |     the side, each    ==&gt;  |d e f|     degh, efhi, each  ==&gt;  |r s|
 *   |       |     taken n/2 steps on     |g h i|     taken n/2 steps on     +---+
 *   +-------+                            +-----+
 * </pre>
 *
 * <p>For fewer than n steps, the nine only give their middles and take no step. A far step makes the tree thousands of
 * levels deep, so the recursion keeps a stack of its own, which also shows the collector what is in use.
 *
 * <p>One thread at a time may use an instance.
 */
public final class Hashlife {
    // A frame of the stack: the node, the slot to work on, and thirteen squares that their results replace in turn.
    private static final int NODE = 0;
    private static final int NEXT_SLOT = 1;
    private static final int NINE = 2;
    private static final int FOUR = NINE + 9;
    private static final int FRAME = FOUR + 4;

    /** Of the nine, those that are no quarter of the node. */
    private static final int[] BETWEEN_QUARTERS = {1, 3, 4, 5, 7};

    /** Time and memory are checked after so many turns of work. */
    private static final int TURNS = 32;

    /** Room for the squares of so many turns. A turn makes at most 19 nodes and 22 leaves. */
    private static final int RESERVE = 32 * TURNS;

    private final int[] nextBackgrounds;
    private final Leaves.Stepper stepper;

    /** The level of the nodes whose quarters are leaves. */
    private final int base;

    private final Squares squares;
    private final Nodes nodes;
    private final Collector collector;

    /** The quarters of a node's quarters, in four rows of four. */
    private final int[] sixteen = new int[16];

    private int[] stack = new int[0];

    /** Where the top frame starts, and the level of its node. */
    private int frame;

    private int level;

    /** The jump under way takes 2^power steps. */
    private int power;

    /** The squares and their results may take so many bytes. */
    public Hashlife(RuleMemo table, long maxBytes) {
        this.nextBackgrounds = table.nextBackgrounds();
        this.nodes = new Nodes();
        Leaves leaves = Leaves.suiting(table, nodes);
        this.stepper = leaves.stepper(table);
        this.base = leaves.level + 1;
        this.squares = new Squares(table.palette(), leaves);
        this.collector = new Collector(squares, maxBytes);
    }

    /** How much memory the squares take now. */
    long bytes() {
        return collector.bytes();
    }

    /**
     * Takes a jump for each binary digit of the steps that is set. The lowest comes first: no later jump then changes
     * the moments at which small squares are met, so their results are used again.
     *
     * @param check is run many times a millisecond, and may throw to end the work
     */
    public Quadtree advance(Quadtree start, BigInteger steps, Runnable check) {
        int needed = start.squareCount() + RESERVE;
        if (!collector.growFor(needed)) {
            collector.collect(new int[0], needed);
        }
        Root root = Packing.unpack(start, squares);
        int[] backgrounds = nextBackgrounds; // By code: what such a background becomes in 2^power steps.
        for (power = 0; power < steps.bitLength(); power++) {
            if (steps.testBit(power)) {
                root = jump(root, backgrounds[root.background()], check);
            }
            backgrounds = twice(backgrounds);
        }
        return Packing.pack(root, squares);
    }

    /** Pads the plane until the result has room for all that the pattern can grow to. */
    private Root jump(Root start, int nextBackground, Runnable check) {
        Root root = start;
        while (root.level() < power + 2 || !squares.isPadded(root.node(), root.level(), root.background())) {
            root = root.padded(squares);
        }
        root = root.padded(squares);
        return new Root(result(root, check), root.level() - 1, nextBackground);
    }

    private static int[] twice(int[] next) {
        int[] afterNext = new int[next.length];
        for (int code = 0; code < next.length; code++) {
            afterNext[code] = next[next[code]];
        }
        return afterNext;
    }

    private int result(Root root, Runnable check) {
        stack = stack.length < FRAME * root.level() ? new int[2 * FRAME * root.level()] : stack;
        frame = 0;
        level = root.level();
        open(root.node());
        int result = NONE;
        boolean collected = false;
        while (result == NONE) {
            run(check, collected);
            if (!collector.growFor(RESERVE)) {
                collector.collect(squaresInUse(), RESERVE);
                collected = true;
            }
            for (int turn = 0; turn < TURNS && result == NONE; turn++) {
                result = turn();
            }
        }
        return result;
    }

    private static void run(Runnable check, boolean collected) {
        try {
            check.run();
        } catch (RuntimeException failure) {
            if (collected) {
                failure.addSuppressed(new ShortOfMemory());
            }
            throw failure;
        }
    }

    private int[] squaresInUse() {
        int[] inUse = Arrays.copyOf(stack, frame + FRAME);
        for (int start = 0; start <= frame; start += FRAME) {
            inUse[start + NEXT_SLOT] = NONE;
        }
        return inUse;
    }

    /** Works on the top frame until it needs a new one or is done. Returns the result once the last frame is done. */
    private int turn() {
        int partPower = Math.min(level - 3, power);
        for (int slot = stack[frame + NEXT_SLOT]; slot < FRAME; slot++) {
            if (slot == FOUR) {
                joinFour();
            }
            int part = stack[frame + slot];
            int result = nodes.result(part, partPower);
            if (result == NONE && level - 1 == base) {
                result = simulate(part, partPower);
            } else if (result == NONE) {
                stack[frame + NEXT_SLOT] = slot;
                frame += FRAME;
                level--;
                open(part);
                return NONE;
            }
            stack[frame + slot] = result;
        }
        return close();
    }

    /** Fills the top frame with a node and the nine squares that overlap in it. */
    private void open(int node) {
        for (int quarter = 0; quarter < 4; quarter++) {
            int child = nodes.quarter(node, quarter);
            int corner = quarter / 2 * 8 + quarter % 2 * 2;
            sixteen[corner] = nodes.quarter(child, NW);
            sixteen[corner + 1] = nodes.quarter(child, NE);
            sixteen[corner + 4] = nodes.quarter(child, SW);
            sixteen[corner + 5] = nodes.quarter(child, SE);
            stack[frame + NINE + quarter / 2 * 6 + quarter % 2 * 2] = child;
        }
        for (int between : BETWEEN_QUARTERS) {
            prefetchAt(sixteen, between + between / 3, 4);
        }
        for (int between : BETWEEN_QUARTERS) {
            stack[frame + NINE + between] = joinAt(sixteen, between + between / 3, 4);
        }
        Arrays.fill(stack, frame + FOUR, frame + FRAME, NONE);
        stack[frame + NODE] = node;
        stack[frame + NEXT_SLOT] = NINE;
        if (level - 2 > power) {
            takeMiddlesOfNine();
        }
    }

    private void takeMiddlesOfNine() {
        for (int slot = NINE; slot < FOUR; slot++) {
            stack[frame + slot] = squares.middle(stack[frame + slot]);
        }
        stack[frame + NEXT_SLOT] = FOUR;
    }

    private void joinFour() {
        for (int quarter = 0; quarter < 4; quarter++) {
            prefetchAt(stack, frame + NINE + quarter + quarter / 2, 3);
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            stack[frame + FOUR + quarter] = joinAt(stack, frame + NINE + quarter + quarter / 2, 3);
        }
    }

    /** Joins two by two of some squares that are listed in rows of a width, from the top left one. */
    private int joinAt(int[] rows, int corner, int width) {
        return nodes.join(rows[corner], rows[corner + 1], rows[corner + width], rows[corner + width + 1]);
    }

    private void prefetchAt(int[] rows, int corner, int width) {
        nodes.prefetch(rows[corner], rows[corner + 1], rows[corner + width], rows[corner + width + 1]);
    }

    /** Makes the top frame's result, and hands it to the frame below. Returns it if there is no such frame. */
    private int close() {
        int result = joinAt(stack, frame + FOUR, 2);
        nodes.remember(stack[frame + NODE], Math.min(level - 2, power), result);
        if (frame == 0) {
            return result;
        }
        frame -= FRAME;
        level++;
        int slot = stack[frame + NEXT_SLOT]++;
        stack[frame + slot] = result;
        return NONE;
    }

    /** The result of a base node, by plain steps. */
    private int simulate(int node, int stepsPower) {
        int result = stepper.middleAfter(node, 1 << stepsPower);
        nodes.remember(node, stepsPower, result);
        return result;
    }
}
