package rho.internal.detect;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.spi.CycleDetector;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.Lap;
import rho.spi.Moment;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Remedy;

/** Makes a formula of the lap that a cycle detector finds, where it {@linkplain CycleDetector#watchesValues watches values}. */
public record ValueLaps(String name, CycleDetector detector) implements FormulaDetector {
    private static final class NeedsMore extends RuntimeException {
        private static final long serialVersionUID = 1L;

        NeedsMore() {
            super("the detector is asked again when there are more values", null, false, false);
        }
    }

    @Override
    public int stepsToWatch() {
        return 0;
    }

    @Override
    public Optional<Formula> propose(List<BigInteger> values) {
        int[] reached = {0};
        Lap lap;
        try {
            lap = Objects.requireNonNull(detector.find(new Step(values, 0, reached)), name + "'s find returned null");
        } catch (NeedsMore e) {
            return Optional.empty();
        }
        List<BigInteger> walked = values.subList(0, reached[0] + 1);
        for (int degree = 1; degree <= LapPolynomial.HIGHEST_DEGREE; degree++) {
            boolean isWalkedTwice =
                    lap.start() >= 0 && lap.period() > 0 && lap.period() <= (reached[0] - lap.start()) / (2L * degree);
            if (isWalkedTwice && LapPolynomial.fitsFrom(walked, (int) lap.start(), (int) lap.period(), degree)) {
                if (!LapPolynomial.fitsFrom(values, (int) lap.start(), (int) lap.period(), degree)) {
                    throw new NoAnswerException(
                            "there is no proof, and the pattern in the values breaks after step " + reached[0],
                            Remedy.FEWER_STEPS);
                }
                return Optional.of(LapPolynomial.reduced(values, (int) lap.start(), (int) lap.period(), degree));
            }
        }
        throw new PluginException("the detector " + name + " proposed a lap with start " + lap.start() + " and period "
                + lap.period() + ", but the values that it walked do not repeat that way, twice or more");
    }

    private static final class Step implements Moment {
        private final List<BigInteger> values;
        private final int step;
        private final int[] reached;

        Step(List<BigInteger> values, int step, int[] reached) {
            this.values = values;
            this.step = step;
            this.reached = reached;
        }

        @Override
        public long step() {
            return step;
        }

        @Override
        public Moment next() {
            if (step + 1 == values.size()) {
                throw new NeedsMore();
            }
            reached[0] = Math.max(reached[0], step + 1);
            return new Step(values, step + 1, reached);
        }

        @Override
        public BigInteger value() {
            return values.get(step);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Step that && value().equals(that.value());
        }

        @Override
        public int hashCode() {
            return value().hashCode();
        }
    }
}
