package rho.internal.question;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.internal.purity.Keeper;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Snapshot;
import rho.internal.purity.Transcript;
import rho.spi.Evidence;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Problem;

/**
 * Finds the first step that passes a test, or proves that none does. It walks until it has seen a whole lap fail, and
 * leaves all later steps to a shortcut, if the test and the model allow one.
 */
public final class FirstStep<S> {
    private static final Snapshot NO_MEMORY = new Snapshot();

    private final Orbit<S> orbit;
    private final RunContext context;
    private final Object test;
    /** Gives the first step from one to another that passes, or else the one after those. */
    private final LongBinaryOperator scan;

    private long tested = -1;
    private boolean hasPassed;
    private Optional<Loop> knownLoop = Optional.empty();

    private FirstStep(Orbit<S> orbit, RunContext context, Object test, LongBinaryOperator scan) {
        this.orbit = orbit;
        this.context = context;
        this.test = test;
        this.scan = scan;
    }

    public static <S> WithProof<Optional<BigInteger>> passing(
            Predicate<? super S> test, Orbit<S> orbit, RunContext context) {
        Walk<S> walk = orbit.walk();
        return new FirstStep<>(orbit, context, test, context.keeper().readers().<S>guardedScan(walk::scan, test))
                .search();
    }

    /** The first step that passes a test together with the step before it. */
    public static <S> WithProof<Optional<BigInteger>> passingAfter(
            BiPredicate<? super S, ? super S> test, Orbit<S> orbit, RunContext context) {
        Walk<S> walk = orbit.walk();
        Keeper keeper = context.keeper();
        // A second walk costs a step where a copy would cost the whole state. But there is only one set of fields.
        Walk<S> behind = keeper.hasFields() ? walk.map(keeper::copy) : walk.another();
        Function<List<S>, Boolean> guarded = keeper.readers().guarded(pair -> test.test(pair.get(0), pair.get(1)));
        Walk<Boolean> passes =
                Walk.of(step -> step > 0 && guarded.apply(List.of(behind.at(step - 1), walk.at(step))), walk::walked);
        return new FirstStep<>(orbit, context, test, (first, last) -> passes.scan(first, last, Boolean::booleanValue))
                .search();
    }

    /** The first step whose key is that of an earlier one. */
    public static <S> WithProof<Optional<BigInteger>> repeating(
            Function<? super S, ?> key, Orbit<S> orbit, RunContext context) {
        Keeper keeper = context.keeper();
        Walk<S> walk = orbit.walk();
        Function<? super S, ?> guarded = keeper.readers().guarded(key);
        Set<Object> seen = new HashSet<>();
        boolean areValues = true;
        // Once the state has come round, so has the key. There is no "never" to prove.
        for (long step = 0; ; step++) {
            Object next = Mistakes.refuseNull(guarded.apply(walk.at(step)), "a key");
            if (areValues && Long.bitCount(step) <= 1 && !Keeper.isValue(next, context.hidden())) {
                areValues = false;
                seen.clear();
                step = -1;
            } else if (!seen.add(areValues ? keeper.copy(next) : Transcript.of(next, context.hidden()::isToken))) {
                return found(BigInteger.valueOf(step));
            }
        }
    }

    private WithProof<Optional<BigInteger>> search() {
        // Parts are tested out of order by their shortcut, which a test that remembers must not be given to.
        Snapshot memory = orbit.parts().isEmpty() ? NO_MEMORY : context.hidden().memoryOf(test);
        try {
            // Searching for the loop only as far as this step never runs one that the question does not need.
            for (long end = context.lengths().firstLook(); failsUpTo(end); end = 2 * tested) {
                knownLoop = orbit.loopWithin(tested);
                if (hasGoneRound()) {
                    return never(knownLoop.orElseThrow());
                } else if (hasPassed || tested > end) {
                    continue;
                }
                Optional<WithProof<Optional<BigInteger>>> rest =
                        memory.isIntact() ? orbit.first(test, tested, context.clock()) : Optional.empty();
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
        if (!hasPassed && tested < end) {
            tested = scan.applyAsLong(tested + 1, end) - 1;
            hasPassed = tested < end;
        }
        return !hasPassed;
    }

    /**
     * A test may remember, as one that waits for a third visit does. So no later step passes only if a whole lap has
     * failed, and has left all that the test has captured as it was.
     */
    private boolean hasGoneRound() {
        if (knownLoop.isEmpty()
                || !knownLoop.get().isWhole()
                || !knownLoop.get().endsBy(tested)) {
            return false;
        }
        Snapshot memory = context.hidden().memoryOf(test);
        return !memory.canChange()
                || (failsUpTo(tested + knownLoop.get().period().longValueExact()) && memory.isIntact());
    }

    private static <T> T unlessRemembered(T result, Snapshot memory) {
        if (memory.hasChanged()) {
            throw Mistakes.failure(new Problem(
                    "the test given to Parts.all changes what it has captured, but is tried out of order",
                    "give first a plain lambda, which sees every step in turn"));
        }
        return result;
    }

    private static WithProof<Optional<BigInteger>> found(BigInteger step) {
        return new WithProof<>(
                Optional.of(step),
                ProofNode.of(
                        Argument.STEPS,
                        Evidence.SIMULATED,
                        working -> working.figure("from", step)
                                .line("every step up to " + step
                                        + " was run, and that is the first to pass the test")));
    }

    private static WithProof<Optional<BigInteger>> never(Loop loop) {
        ProofNode proof = ProofNode.of(
                Argument.FIRST,
                Evidence.PROVED,
                working -> working.line("the run has gone round its loop without one"));
        return new WithProof<>(Optional.empty(), proof.and(loop.proof()));
    }

    private NoAnswerException walking(OutOfTimeException timeout, Loop loop) {
        String shortcut = !orbit.parts().isEmpty()
                ? "; to skip steps, give it Parts.all(test) as it is, or Parts.allShapes(test) if the parts carry loads"
                : loop.gain().signum() != 0 ? "; only a test from Shifted.atLeast or atMost can skip laps" : "";
        return new OutOfTimeException(timeout.reason() + ": first has tested each step up to " + tested
                + ", though the period is known to be " + loop.period() + shortcut);
    }
}
