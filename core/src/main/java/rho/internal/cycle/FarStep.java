package rho.internal.cycle;

import java.math.BigInteger;
import rho.spi.Explanation;
import rho.spi.Lap;

/** A step as whole laps after the step {@code from}. */
public record FarStep(Lap lap, long from, BigInteger laps) {
    /** Divides a step that is not before the lap's start, so that {@code from} lies in the first lap. */
    public static FarStep of(Lap lap, BigInteger step) {
        if (step.bitLength() < Long.SIZE) {
            long past = step.longValue() - lap.start();
            return new FarStep(lap, lap.start() + past % lap.period(), BigInteger.valueOf(past / lap.period()));
        }
        BigInteger[] split =
                step.subtract(BigInteger.valueOf(lap.start())).divideAndRemainder(BigInteger.valueOf(lap.period()));
        return new FarStep(lap, lap.start() + split[1].longValueExact(), split[0]);
    }

    public BigInteger step() {
        return laps.multiply(BigInteger.valueOf(lap.period())).add(BigInteger.valueOf(from));
    }

    public void explain(Explanation working) {
        explain(working, BigInteger.valueOf(from), laps, BigInteger.valueOf(lap.period()));
    }

    public static void explain(Explanation working, BigInteger from, BigInteger laps, BigInteger period) {
        working.figure("laps", laps)
                .figure("from", from)
                .line("step " + laps.multiply(period).add(from) + " = " + from + " + " + laps + " laps x " + period);
    }
}
