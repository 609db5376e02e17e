package rho.internal.model.window;

import java.util.function.Function;
import rho.internal.cycle.Node;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Trail;
import rho.spi.Lap;
import rho.spi.Window;

/**
 * The run of a {@link Window}, with its proof and its budget of work. Rows are numbered from the pile's top at step 0.
 *
 * <pre>
 *               |#..| top at the lap's end      The lap holds if the two marked
 *               |##.|  \ d rows                 stretches are equal: the next lap
 *   top at the  |#..|  /  \                     then looks at nothing new.
 *   lap's start |##.|      | d rows
 *               |###| lowest row looked at
 * </pre>
 */
final class Pile<K> {
    /**
     * A step of the run.
     *
     * @param floor the lowest row that the move into this step looked at or removed
     */
    record Level<K>(K shape, long height, long floor) {}

    /** Moves are cheap and many, so the trail keeps one in this many from the start. */
    private static final int SPACING = 64;

    /** A change in place shows in the top rows, and hashing the whole pile would cost too much. */
    private static final int SEALED_ROWS = 8;

    /** The budget: a move or a comparison may reach this deep for free, ... */
    private static final int FREE_DEPTH = 64;

    /** ... and the search ends when they have gone this many rows deeper in all, or after this many moves. */
    private static final long DEEP_ROWS = 1L << 24;

    static final long MOVES = 1L << 27;

    private final WindowModel<K> model;
    private final Level<K> first;
    private final RunContext context;
    private final Trail<Level<K>> trail;
    private long deepRows;

    Pile(WindowModel<K> model, K shape, RunContext context) {
        this.model = model;
        this.first = new Level<>(shape, 0, 0);
        this.context = context;

        this.trail = context.trail(first, this::move, tops(SEALED_ROWS), SPACING);
    }

    WindowModel<K> model() {
        return model;
    }

    Trail<Level<K>> trail() {
        return trail;
    }

    /** The same run, in which steps are equal if their top rows are. */
    Trail<Level<K>> topsTrail(int depth) {
        return context.trail(first, this::move, tops(depth));
    }

    private Function<Level<K>, Object> tops(int depth) {
        return level -> model.top(level.shape(), depth);
    }

    private Level<K> move(Level<K> level) {
        Window.Probe<K> probe = model.probe().apply(level.shape());
        spend(probe.depth());
        return new Level<>(probe.shape(), Math.addExact(level.height(), probe.gain()), floor(level.height(), probe));
    }

    /** The lowest row that a move from a height looked at or removed. */
    static long floor(long height, Window.Probe<?> probe) {
        return height + Math.min(probe.gain(), -probe.depth());
    }

    /** Takes the depth of a move or a comparison from the budget. */
    void spend(long depth) {
        if (depth > FREE_DEPTH) {
            deepRows += depth - FREE_DEPTH;
        }
    }

    /** Whether the search for a proof has used up its budget. */
    boolean isSpent() {
        return deepRows >= DEEP_ROWS || trail.walked() >= MOVES;
    }

    /** The proof itself, given the lowest row that the moves between two steps looked at. */
    boolean proves(Node<Level<K>> start, Node<Level<K>> end, long floor) {
        start.checkSeal();
        Level<K> before = start.element();
        Level<K> after = end.element();
        // A pile that shrinks with every lap uncovers rows that nobody compared.
        if (after.height() < before.height()) {
            return false;
        }
        int depth = Math.toIntExact(before.height() - floor);
        spend(depth);
        return model.top(before.shape(), depth).equals(model.top(after.shape(), depth));
    }

    /** Walks a lap, and tries the proof on it. */
    boolean holds(Lap lap) {
        Node<Level<K>> start = trail.node(lap.start());
        start.seal();
        Node<Level<K>> end = start;
        long floor = start.element().height();
        for (long i = 0; i < lap.period(); i++) {
            end = trail.next(end);
            floor = Math.min(floor, end.element().floor());
        }
        return proves(start, end, floor);
    }
}
