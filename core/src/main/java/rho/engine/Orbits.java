package rho.engine;

import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rho.internal.check.Reading;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;

/**
 * The orbits of one run. An orbit serves one call at a time, so a call that comes while it is busy, from a test that it
 * is running or from another thread, gets one of its own. No call ever waits for another.
 */
final class Orbits {
    /** An orbit, for as long as one call uses it. */
    final class Lease implements AutoCloseable {
        final RunContext searches = puzzle.newSearches(isVariant);
        final Orbit<Object> orbit = newOrbit.apply(searches);

        /** The same run, of which only the values are watched. */
        @Nullable
        Orbit<Object> observed;

        private @Nullable FarSteps farSteps;

        /** Up to which step the claims that this run rests on have been tested. */
        final Map<Reading, Long> testedUpTo = new EnumMap<>(Reading.class);

        FarSteps farSteps() {
            if (farSteps == null) {
                farSteps = new FarSteps(puzzle, orbit);
            }
            return farSteps;
        }

        @Override
        public void close() {
            if (isVariant) {
                searches.noteLength(orbit.walk().walked());
            }
            if (equals(first)) {
                firstIsBusy.setRelease(false);
            } else {
                spare.push(this);
            }
        }
    }

    private final ParsedPuzzle puzzle;
    private final Function<RunContext, Orbit<Object>> newOrbit;
    private final boolean isVariant;
    private final Lease first;
    private final AtomicBoolean firstIsBusy = new AtomicBoolean();
    private final Deque<Lease> spare = new ConcurrentLinkedDeque<>();

    /** A variant is a run from another state than the input's. */
    Orbits(ParsedPuzzle puzzle, Function<RunContext, Orbit<Object>> newOrbit, boolean isVariant) {
        this.puzzle = puzzle;
        this.newOrbit = newOrbit;
        this.isVariant = isVariant;
        this.first = new Lease();
    }

    Lease lease() {
        Lease lease = firstIsBusy.getAndSet(true) ? spare.poll() : first;
        return lease != null ? lease : new Lease();
    }
}
