package rho.internal.question;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import rho.internal.cycle.Known;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.WholeNumbers;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.Remedy;
import rho.spi.Steps;

/**
 * Adds up the values of a range of steps. Where the whole state repeats, every lap has the same sum. Where only a shape
 * does, the value may be any function of the load, and every step must be run.
 */
public final class Sum {
    /** No machine adds up a number of values with more bits than this. */
    private static final int MOST_BITS = 40;

    private final Orbit<?> orbit;
    private final Function<BigInteger, Known<Object>> values;
    private Optional<ProofNode> weakest = Optional.empty();

    public Sum(Orbit<?> orbit, Function<BigInteger, Known<Object>> values) {
        this.orbit = orbit;
        this.values = values;
    }

    public Known<BigInteger> over(Steps range) {
        BigInteger total = BigInteger.ZERO;
        BigInteger step = range.first();
        for (long done = 0; step.compareTo(range.last()) <= 0; done++, step = step.add(BigInteger.ONE)) {
            Optional<Loop> loop = Long.bitCount(done) == 1 ? orbit.loop(done) : Optional.empty();
            if (loop.isPresent()) {
                Steps rest = new Steps(step, range.last());
                refuseEndless(loop.get(), rest);
                if (loop.get().isWhole()
                        && loop.get().start().compareTo(step) <= 0
                        && loop.get().period().compareTo(rest.count()) < 0) {
                    return byLaps(total, range.first(), rest, loop.get());
                }
            }
            total = total.add(value(step));
        }
        ProofNode proof = ProofNode.of(
                "sum",
                Evidence.SIMULATED,
                working -> working.line(
                        "the values of the " + range.count() + " steps " + range + " were added one by one"));
        return new Known<>(total, weakest.map(proof::and).orElse(proof));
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

    private Known<BigInteger> byLaps(BigInteger before, BigInteger first, Steps rest, Loop loop) {
        BigInteger[] split = rest.count().divideAndRemainder(loop.period());
        BigInteger extra = plain(rest.first(), split[1]);
        BigInteger lap =
                extra.add(plain(rest.first().add(split[1]), loop.period().subtract(split[1])));
        BigInteger total = before.add(lap.multiply(split[0])).add(extra);
        ProofNode proof = ProofNode.of(
                "sum",
                Evidence.PROVED,
                working -> working.figure("period", loop.period())
                        .figure("laps", split[0])
                        .line("steps " + first + ".." + rest.first().subtract(BigInteger.ONE) + " add up to " + before)
                        .line("then come " + split[0] + " laps of " + lap + " each, and " + split[1]
                                + " more steps that add up to " + extra)
                        .line("so the sum is " + before + " + " + split[0] + " x " + lap + " + " + extra + " = "
                                + total));
        return new Known<>(total, proof.and(loop.proof()));
    }

    private BigInteger plain(BigInteger first, BigInteger count) {
        BigInteger total = BigInteger.ZERO;
        for (long i = 0; i < count.longValue(); i++) {
            total = total.add(value(first.add(BigInteger.valueOf(i))));
        }
        return total;
    }

    private BigInteger value(BigInteger step) {
        Known<Object> value = values.apply(step);
        if (value.proof().evidence().compareTo(weakest.map(ProofNode::evidence).orElse(Evidence.SIMULATED)) > 0) {
            weakest = Optional.of(value.proof());
        }
        return WholeNumbers.of(value.value())
                .orElseThrow(() -> new InputException("only whole numbers can be added up, and the value at step "
                        + step + " is not one: give the puzzle a value method that returns one"));
    }
}
