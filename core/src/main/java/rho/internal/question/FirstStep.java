package rho.internal.question;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.Known;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.Searches;
import rho.internal.cycle.Walk;
import rho.internal.model.AllParts;
import rho.internal.model.OffsetBound;
import rho.internal.purity.Contents;
import rho.internal.purity.Mistake;
import rho.internal.purity.Snapshot;
import rho.spi.Evidence;
import rho.spi.Lap;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;

/**
 * Finds the first step that passes a test, or proves that none does. It walks until it has seen a whole lap fail, and
 * leaves all later steps to a shortcut, if the test and the structure allow one.
 */
public final class FirstStep<S> {
    private final Orbit<S> orbit;
    private final Searches searches;
    private final Object test;
    private final LongPredicate passes;
    private long tested = -1;
    private boolean hasPassed;
    private Optional<Loop> knownLoop = Optional.empty();

    private FirstStep(Orbit<S> orbit, Searches searches, Object test, LongPredicate passes) {
        this.orbit = orbit;
        this.searches = searches;
        this.test = test;
        this.passes = passes;
    }

    public static <S> Known<Optional<BigInteger>> passing(
            Predicate<? super S> test, Orbit<S> orbit, Searches searches) {
        Walk<S> walk = orbit.walk();
        return new FirstStep<>(orbit, searches, test, step -> test.test(walk.at(step))).search();
    }

    /** The first step that passes a test together with the step before it. */
    public static <S> Known<Optional<BigInteger>> passingAfter(
            BiPredicate<? super S, ? super S> test, Orbit<S> orbit, Searches searches) {
        Walk<S> walk = orbit.walk();
        Walk<S> behind = walk.another();
        return new FirstStep<>(orbit, searches, test, step -> step > 0 && test.test(behind.at(step - 1), walk.at(step)))
                .search();
    }

    private Known<Optional<BigInteger>> search() {
        boolean skipsAhead = test instanceof AllParts<?>;
        Snapshot memory = skipsAhead ? searches.hidden().memoryOf(test) : new Snapshot();
        try {
            // Searching for the loop only as far as this step never runs one that the question does not need.
            for (long end = 1; failsUpTo(end); end = 2 * tested) {
                knownLoop = orbit.loop(tested);
                if (hasGoneRound()) {
                    return never(knownLoop.orElseThrow());
                } else if (tested > end) {
                    continue;
                }
                Optional<Known<Optional<BigInteger>>> rest = memory.isIntact() ? shortcut() : Optional.empty();
                if (rest.isPresent()) {
                    return unlessRemembered(rest.get(), memory);
                }
            }
            return found(BigInteger.valueOf(tested + 1));
        } catch (OutOfTimeException e) {
            throw knownLoop.isPresent() ? walking(e, knownLoop.get()) : e;
        }
    }

    /** Tries each step up to one, and stops for good at the first that passes. */
    private boolean failsUpTo(long end) {
        for (long step = tested + 1; step <= end && !hasPassed; step++) {
            hasPassed = passes.test(step);
            tested = hasPassed ? tested : step;
        }
        return !hasPassed;
    }

    /**
     * A test may remember, as one that waits for a third visit does. So no later step passes only if a whole lap has
     * failed, and has left all that the test has captured as it was.
     */
    private boolean hasGoneRound() {
        if (knownLoop.isEmpty() || !knownLoop.get().isWhole() || !hasTestedTheLoop(knownLoop.get())) {
            return false;
        }
        Snapshot memory = searches.hidden().memoryOf(test);
        return !memory.canChange()
                || (failsUpTo(tested + knownLoop.get().period().longValueExact()) && memory.isIntact());
    }

    /** The test may read what the state's equals leaves out, so a lap that is in doubt is tried for a good while. */
    private boolean hasTestedTheLoop(Loop loop) {
        return loop.endsBy(tested)
                && searches.doubtful()
                        .map(lap -> tested >= lap.start() + lap.period()
                                && tested * Contents.size(orbit.walk().at(tested)) >= searches.workOnDoubt())
                        .orElse(true);
    }

    private static <T> T unlessRemembered(T result, Snapshot memory) {
        if (memory.hasChanged()) {
            throw new Mistake(
                            "the test given to Parts.all changes what it has captured, but is tried out of order",
                            "give first a plain lambda, which sees every step in turn")
                    .failure();
        }
        return result;
    }

    private static Known<Optional<BigInteger>> found(BigInteger step) {
        return new Known<>(
                Optional.of(step),
                ProofNode.of(
                        "steps",
                        Evidence.SIMULATED,
                        working -> working.figure("from", step)
                                .line("every step up to " + step
                                        + " was run, and that is the first to pass the test")));
    }

    private static Known<Optional<BigInteger>> never(Loop loop) {
        ProofNode proof = ProofNode.of(
                "first", Evidence.PROVED, working -> working.line("the run has gone round its loop without one"));
        return new Known<>(Optional.empty(), proof.and(loop.proof()));
    }

    // A test is one of these only if the state is a list of parts, or has an offset.
    @SuppressWarnings("unchecked")
    private Optional<Known<Optional<BigInteger>>> shortcut() {
        long failed = tested;
        if (test instanceof AllParts<?> all && !orbit.parts().isEmpty()) {
            return AlignedParts.after(
                    failed, (List<Orbit<Object>>) orbit.parts(), (AllParts<Object>) all, searches.clock());
        }
        if (test instanceof OffsetBound<?> bound) {
            return knownLoop
                    .filter(loop -> loop.proof().evidence() == Evidence.PROVED && loop.endsBy(failed))
                    .map(loop -> byLaps(loop, (OffsetBound<S>) bound));
        }
        return Optional.empty();
    }

    /** Each step of the lap needs some number of laps to reach the bound. The offset may rise and fall within a lap. */
    private Known<Optional<BigInteger>> byLaps(Loop loop, OffsetBound<S> bound) {
        BigInteger progress = bound.toward(loop.gain());
        if (progress.signum() <= 0) {
            return new Known<>(
                    Optional.empty(),
                    ProofNode.of(
                                    "first",
                                    Evidence.PROVED,
                                    working -> working.line(
                                            "the offset does not get there in the first lap, and each lap adds "
                                                    + loop.gain()))
                            .and(loop.proof()));
        }
        Lap lap = new Lap(loop.start().longValueExact(), loop.period().longValueExact());
        FarStep earliest = LongStream.range(lap.start(), lap.start() + lap.period())
                .mapToObj(from -> {
                    BigInteger distance = bound.distance(orbit.walk().at(from));
                    return new FarStep(
                            lap,
                            from,
                            distance.add(progress).subtract(BigInteger.ONE).divide(progress));
                })
                .min(Comparator.comparing(FarStep::step))
                .orElseThrow();
        BigInteger near = bound.offset().apply(orbit.walk().at(earliest.from()));
        ProofNode proof = ProofNode.of("first", Evidence.PROVED, working -> {
            working.figure("start", lap.start())
                    .figure("period", lap.period())
                    .figure("gain", loop.gain())
                    .line("of the steps in the lap, " + earliest.from() + " is the first to reach " + bound.bound()
                            + ": " + near + " + " + earliest.laps() + " x " + loop.gain() + " = "
                            + near.add(earliest.laps().multiply(loop.gain())));
            earliest.explain(working);
        });
        return new Known<>(Optional.of(earliest.step()), proof.and(loop.proof()));
    }

    private NoAnswerException walking(OutOfTimeException timeout, Loop loop) {
        String shortcut = !orbit.parts().isEmpty()
                ? "; to skip steps, give it Parts.all(test) as it is, or Parts.allShapes(test) if the parts carry loads"
                : loop.gain().signum() != 0 ? "; only a test from Shifted.atLeast or atMost can skip laps" : "";
        return new OutOfTimeException(timeout.reason() + ": first has tested each step up to " + tested
                + ", though the period is known to be " + loop.period() + shortcut);
    }
}
