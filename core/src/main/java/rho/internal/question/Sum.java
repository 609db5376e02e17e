package rho.internal.question;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.WholeNumbers;
import rho.internal.cycle.WithProof;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.Remedy;
import rho.spi.Steps;

/**
 * Adds up the values of a range of steps. Where the whole state repeats, every lap has the same sum. Where only a shape
 * does, the value may be any function of the load, and every step must be run.
 */
public final class Sum<S> {
    /** No machine adds up a number of values with more bits than this. */
    private static final int MOST_BITS = 40;

    private final Orbit<S> orbit;
    private final Function<S, Object> value;
    private final Clock clock;
    private Optional<ProofNode> weakest = Optional.empty();

    public Sum(Orbit<S> orbit, Function<S, Object> value, Clock clock) {
        this.orbit = orbit;
        this.value = value;
        this.clock = clock;
    }

    public WithProof<BigInteger> over(Steps range) {
        BigInteger total = BigInteger.ZERO;
        BigInteger step = range.first();
        for (long done = 0; step.compareTo(range.last()) <= 0; done = 2 * done + (done == 0 ? 1 : 0)) {
            Optional<Loop> loop = done > 0 ? orbit.loopWithin(done) : Optional.empty();
            if (loop.isPresent()) {
                Steps rest = new Steps(step, range.last());
                refuseEndless(loop.get(), rest);
                if (loop.get().isWhole()
                        && loop.get().start().compareTo(step) <= 0
                        && loop.get().period().compareTo(rest.count()) < 0) {
                    return byLaps(total, range.first(), rest, loop.get());
                }
            }
            BigInteger count = BigInteger.valueOf(Math.max(1, done))
                    .min(range.last().subtract(step).add(BigInteger.ONE));
            total = total.add(plain(step, count));
            step = step.add(count);
        }
        ProofNode proof = ProofNode.of(
                Argument.SUM,
                Evidence.SIMULATED,
                working -> working.line(
                        "the values of the " + range.count() + " steps " + range + " were added one by one"));
        return new WithProof<>(total, weakest.map(proof::and).orElse(proof));
    }

    private static void refuseEndless(Loop loop, Steps rest) {
        if (rest.count().bitLength() > MOST_BITS
                && (!loop.isWhole() || loop.period().bitLength() > MOST_BITS)) {
            String why = loop.isWhole()
                    ? "a lap has " + loop.period() + " steps, which"
                    : "only a shape or the values repeat, not the whole state, so laps may differ, and " + rest.count()
                            + " steps";
            throw new NoAnswerException(why + " are too many to add up one by one", Remedy.FEWER_STEPS);
        }
    }

    private WithProof<BigInteger> byLaps(BigInteger before, BigInteger first, Steps rest, Loop loop) {
        BigInteger[] split = rest.count().divideAndRemainder(loop.period());
        BigInteger extra = plain(rest.first(), split[1]);
        BigInteger lap =
                extra.add(plain(rest.first().add(split[1]), loop.period().subtract(split[1])));
        BigInteger total = before.add(lap.multiply(split[0])).add(extra);
        ProofNode proof = ProofNode.of(
                Argument.SUM,
                Evidence.PROVED,
                working -> working.figure("period", loop.period())
                        .figure("laps", split[0])
                        .line("steps " + first + ".." + rest.first().subtract(BigInteger.ONE) + " add up to " + before)
                        .line("then come " + split[0] + " laps of " + lap + " each, and " + split[1]
                                + " more steps that add up to " + extra)
                        .line("so the sum is " + before + " + " + split[0] + " x " + lap + " + " + extra + " = "
                                + total));
        return new WithProof<>(total, proof.and(loop.proof()));
    }

    /** The orbit gives the first value and the last, with their evidence. Those between are walked, if the walk is there. */
    private BigInteger plain(BigInteger first, BigInteger count) {
        Total total = new Total(first);
        for (long done = 0; done < count.longValue(); done++) {
            BigInteger step = first.add(BigInteger.valueOf(done));
            if (done == 1
                    && count.longValue() > 2
                    && Laps.limit(first) <= orbit.walk().walked()) {
                orbit.walk().scan(step.longValue(), first.longValue() + count.longValue() - 2, total);
                done = count.longValue() - 2;
            } else {
                total.add(valueAt(step));
            }
        }
        return total.sum();
    }

    private Object valueAt(BigInteger step) {
        clock.tick();
        WithProof<Object> known = orbit.value(step, value);
        if (known.proof().evidence().compareTo(weakest.map(ProofNode::evidence).orElse(Evidence.SIMULATED)) > 0) {
            weakest = Optional.of(known.proof());
        }
        return known.value();
    }

    /** The values of one step after another, added up in a long for as long as they fit. As a test, it passes nothing. */
    private final class Total implements Predicate<S> {
        private final BigInteger first;
        private long count;
        private long small;
        private BigInteger large = BigInteger.ZERO;

        Total(BigInteger first) {
            this.first = first;
        }

        @Override
        public boolean test(S state) {
            add(value.apply(state));
            return false;
        }

        void add(Object next) {
            if (next instanceof Integer number) {
                add(number.longValue());
            } else if (next instanceof Long number) {
                add(number.longValue());
            } else {
                large = large.add(WholeNumbers.of(next).orElseThrow(this::notAWholeNumber));
            }
            count++;
        }

        private void add(long number) {
            long sum = small + number;
            boolean overflows = ((small ^ sum) & (number ^ sum)) < 0;
            if (overflows) {
                large = sum();
            }
            small = overflows ? number : sum;
        }

        BigInteger sum() {
            return large.add(BigInteger.valueOf(small));
        }

        private InputException notAWholeNumber() {
            return new InputException(
                    "only whole numbers can be added up, and the value at step " + first.add(BigInteger.valueOf(count))
                            + " is not one: give the puzzle a value method that returns one");
        }
    }
}
