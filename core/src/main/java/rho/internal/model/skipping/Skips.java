package rho.internal.model.skipping;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Laps;
import rho.internal.purity.Contents;
import rho.internal.purity.Equality;
import rho.internal.purity.Mistakes;
import rho.spi.Problem;
import rho.spi.Shortcut;

/**
 * Asks a plugin's shortcut for skips, and tests them. The first are all compared with plain steps. After that, a skip is
 * tested if it is the first of its size, if it ends at the step that was asked for, and otherwise ever more seldom.
 */
final class Skips<S> {
    /** So many lines of the shortcut's own are shown. */
    private static final int LINES = 8;

    /** A skip that is too long to step is compared with this many plain steps at its start. */
    private static final int FIRST_STEPS = 256;

    /**
     * A state that a skip or a plain step has led to.
     *
     * @param skips how many skips lie on the way here
     * @param lines what the shortcut said of the first of them
     */
    record Stop<S>(BigInteger step, S state, long skips, List<String> lines) {
        static <S> Stop<S> at(S first) {
            return new Stop<>(BigInteger.ZERO, first, 0, List.of());
        }
    }

    private final SkippingModel<S> model;
    private final Predicate<? super S> stopsAt;
    private final Clock clock;
    private final BitSet testedSizes = new BitSet();
    private final long work;
    private long workDone;
    private long count;
    private long cost = 1;

    /** The work is that of the plain steps that whole skips are compared with, as in a {@link Budget}. No skip may pass over a state to stop at. */
    Skips(SkippingModel<S> model, Predicate<? super S> stopsAt, long work, Clock clock) {
        this.stopsAt = stopsAt;
        this.model = model;
        this.work = work;
        this.clock = clock;
    }

    boolean comparesAll() {
        return workDone < work;
    }

    /** One skip, or else one plain step. */
    Stop<S> next(Stop<S> from, BigInteger atMost) {
        List<String> lines = from.lines().size() < LINES ? new ArrayList<>(from.lines()) : from.lines();
        Optional<Shortcut.Skip<S>> skip = ask(from.state(), atMost, lines);
        if (skip.isEmpty()) {
            workDone += cost;
            return new Stop<>(from.step().add(BigInteger.ONE), stepped(from.state(), 1), from.skips(), from.lines());
        }
        test(from, skip.get(), atMost);
        return new Stop<>(from.step().add(skip.get().steps()), skip.get().state(), from.skips() + 1, lines);
    }

    private Optional<Shortcut.Skip<S>> ask(S state, BigInteger atMost, @Nullable List<String> lines) {
        if (atMost.bitLength() < 2) {
            return Optional.empty();
        }
        clock.tick();
        Optional<Shortcut.Skip<S>> skip =
                Mistakes.refuseNull(model.shortcut().skip(state, new Request(atMost, lines, clock)), "skip");
        if (skip.isPresent()
                && (skip.get().steps().signum() <= 0 || skip.get().steps().compareTo(atMost) > 0)) {
            throw Mistakes.failure(new Problem(
                    "the shortcut took " + skip.get().steps() + " steps, where it may take 1 to " + atMost,
                    "keep to request.atMost, and return Optional.empty() where nothing can be skipped"));
        }
        skip.ifPresent(taken -> Mistakes.refuseNull(taken.state(), "skip"));
        return skip;
    }

    private record Request(BigInteger atMost, @Nullable List<String> lines, Clock clock) implements Shortcut.Request {
        @Override
        public void checkTime() {
            clock.check();
        }

        @Override
        public void explain(Supplier<String> line) {
            if (lines != null && lines.size() < LINES) {
                String text = line.get();
                if (!lines.contains(text)) {
                    lines.add(text);
                }
            }
        }
    }

    private void test(Stop<S> from, Shortcut.Skip<S> skip, BigInteger atMost) {
        BigInteger steps = skip.steps();
        S start = from.state();
        cost = Long.bitCount(++count) == 1 ? Contents.size(start) : cost;
        if (Laps.limit(steps) <= (work - workDone) / cost) {
            workDone += steps.longValue() * cost;
            require(skip.state(), stepped(start, steps.longValue()), from, steps, "plain steps");
        } else if (Long.bitCount(count) == 1 || !testedSizes.get(steps.bitLength()) || steps.equals(atMost)) {
            testedSizes.set(steps.bitLength());
            BigInteger near = steps.min(BigInteger.valueOf(Math.max(FIRST_STEPS, (work - workDone) / cost / 2)));
            workDone += Math.max(FIRST_STEPS, near.longValue()) * cost;
            BigInteger half = steps.shiftRight(1);
            require(skipped(start, near), stepped(start, near.longValue()), from, near, "plain steps");
            require(
                    skip.state(),
                    stepped(skipped(start, steps.subtract(BigInteger.ONE)), 1),
                    from,
                    steps,
                    "a shorter skip and a plain step");
            require(
                    skip.state(),
                    skipped(skipped(start, half), steps.subtract(half)),
                    from,
                    steps,
                    "two skips of half the length");
        }
    }

    private void require(S skipped, S expected, Stop<S> from, BigInteger steps, String other) {
        Mistakes.refuse(
                Equality.unlessAgree(
                        skipped,
                        expected,
                        () -> new Problem(
                                "the shortcut's skip of " + steps + " steps from step " + from.step()
                                        + " disagrees with " + other,
                                "end a skip before the rule that it relies on stops holding, leave its argument as it is, and mind any overflow")));
    }

    private S stepped(S from, long steps) {
        S state = from;
        for (long step = 0; step < steps; step++) {
            if (step > 0 && stopsAt.test(state)) {
                throw Mistakes.failure(new Problem(
                        "the shortcut from until has skipped a state that passes the test",
                        "end the skip at that state"));
            }
            clock.tick();
            state = model.step(state);
        }
        return state;
    }

    /** Goes just so far, and tests nothing. */
    private S skipped(S from, BigInteger steps) {
        S state = from;
        for (BigInteger left = steps; left.signum() > 0; ) {
            Optional<Shortcut.Skip<S>> skip = ask(state, left, null);
            state = skip.isPresent() ? skip.get().state() : stepped(state, 1);
            left = left.subtract(skip.map(Shortcut.Skip::steps).orElse(BigInteger.ONE));
        }
        return state;
    }
}
