package rho.internal.check;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FormulaSearch;
import rho.internal.load.Blame;
import rho.spi.FormulaDetector;
import rho.spi.NoAnswerException;
import rho.spi.Problem;

/** Shows a formula detector some runs of values. It may propose nothing for any, but what it proposes must fit. */
public final class FormulaDetectorChecks {
    private static final int VALUES = 300;

    private FormulaDetectorChecks() {}

    public static List<Problem> problems(FormulaDetector detector, Clock clock) {
        SplittableRandom random = new SplittableRandom(1);
        Map<String, IntFunction<BigInteger>> samples = new LinkedHashMap<>();
        samples.put("zeros", step -> BigInteger.ZERO);
        samples.put("a steady fall", step -> BigInteger.valueOf(7 - 3L * step));
        samples.put("squares after a tail", step -> BigInteger.valueOf(step < 20 ? step % 3 : (long) step * step));
        samples.put("powers of two", BigInteger.ONE::shiftLeft);
        samples.put("noise", step -> BigInteger.valueOf(random.nextLong()));
        for (Map.Entry<String, IntFunction<BigInteger>> sample : samples.entrySet()) {
            List<BigInteger> values =
                    IntStream.range(0, VALUES).mapToObj(sample.getValue()).toList();
            Optional<Problem> problem = problem(detector, values, clock);
            if (problem.isPresent()) {
                return List.of(new Problem(
                        "on " + sample.getKey() + ", " + problem.get().fault(),
                        problem.get().mend()));
            }
        }
        return List.of();
    }

    private static Optional<Problem> problem(FormulaDetector detector, List<BigInteger> values, Clock clock) {
        try {
            return detector.propose(values).flatMap(formula -> FormulaSearch.misfit(detector, formula, values, clock));
        } catch (NoAnswerException e) {
            throw e;
        } catch (RuntimeException e) {
            return Optional.of(new Problem("it fails: " + Blame.on(e).getMessage(), "mend what the message names"));
        }
    }
}
