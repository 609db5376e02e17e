package rho.engine;

import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.RunLengths;

/**
 * The orbits of one run. An orbit serves one call at a time, so a call that comes while it is busy, from a test that it
 * is running or from another thread, gets one of its own. A call waits for another only where both need the puzzle's fields.
 */
final class Orbits {
    private final ParsedPuzzle puzzle;
    private final Function<RunContext, Orbit<Object>> newOrbit;

    /** Those of the runs like this one, if there may be many. */
    private final Optional<RunLengths> lengths;

    private final CheckedOrbit first;
    private final AtomicBoolean firstIsBusy = new AtomicBoolean();
    private final Deque<CheckedOrbit> spare = new ConcurrentLinkedDeque<>();

    Orbits(ParsedPuzzle puzzle, Function<RunContext, Orbit<Object>> newOrbit, Optional<RunLengths> lengths) {
        this.puzzle = puzzle;
        this.newOrbit = newOrbit;
        this.lengths = lengths;
        this.first = create();
    }

    /** An orbit for the caller alone, until it closes that. */
    CheckedOrbit lease() {
        CheckedOrbit free = firstIsBusy.getAndSet(true) ? spare.poll() : first;
        return (free != null ? free : create()).opened();
    }

    private CheckedOrbit create() {
        RunContext context = puzzle.newContext(lengths.orElseGet(RunLengths::new));
        return new CheckedOrbit(puzzle, newOrbit.apply(context), context, this::takeBack);
    }

    private void takeBack(CheckedOrbit used) {
        if (lengths.isPresent()) {
            lengths.get().note(used.orbit.walk().walked());
        }
        if (used.equals(first)) {
            firstIsBusy.setRelease(false);
        } else {
            spare.push(used);
        }
    }
}
