package rho.internal.guess;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.ProofNode;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Formula;

/**
 * A formula for each number of a state.
 *
 * @param from the step that is step 0 to the formulas
 * @param watched the last step that was looked at
 */
record NumberPatterns(List<String> names, List<Formula> formulas, long from, long watched) {
    /** The working shows so many numbers, and counts the rest. */
    private static final int SHOWN = 8;

    List<BigInteger> at(BigInteger step) {
        BigInteger since = step.subtract(BigInteger.valueOf(from));
        return formulas.stream().map(formula -> formula.value(since)).toList();
    }

    /** The laps of a number, if each adds the same to it, or nothing. */
    static Optional<Cycle> steadyLaps(Formula formula) {
        return formula.cycle().filter(laps -> laps.gain().signum() != 0 || repeats(formula, laps));
    }

    /** Laps without a gain may also be those of a polynomial, which is not back after very many of them. */
    private static boolean repeats(Formula formula, Cycle laps) {
        BigInteger later = laps.period().shiftLeft(Short.SIZE);
        return !Said.by(formula).isAPolynomial()
                || LongStream.range(0, Laps.limit(laps.period()))
                        .mapToObj(place -> laps.start().add(BigInteger.valueOf(place)))
                        .allMatch(step -> formula.value(step).equals(formula.value(step.add(later))));
    }

    /** The loop of all the numbers, if each goes in laps. It has a gain if those that grow all grow alike. */
    Optional<Loop> loop(ProofNode proof) {
        List<Cycle> each = formulas.stream()
                .flatMap(formula -> steadyLaps(formula).stream())
                .toList();
        BigInteger period = each.stream().map(Cycle::period).reduce(BigInteger.ONE, Laps::lcm);
        BigInteger start = each.stream().map(Cycle::start).reduce(BigInteger.ZERO, BigInteger::max);
        List<BigInteger> gains = each.stream()
                .map(laps -> laps.gain().multiply(period.divide(laps.period())))
                .filter(gain -> gain.signum() != 0)
                .distinct()
                .toList();
        return each.size() < formulas.size() || from > 0
                ? Optional.empty()
                : Optional.of(new Loop(
                        start,
                        period,
                        gains.size() == 1 ? gains.get(0) : BigInteger.ZERO,
                        new ProofNode(proof.kind(), proof.evidence(), gains.isEmpty(), proof.working(), List.of())));
    }

    ProofNode proof(String howToProve) {
        return ProofNode.of(Argument.GUESS, Evidence.OBSERVED, working -> {
            working.figure("numbers", formulas.size())
                    .figure("watched", watched)
                    .line(
                            formulas.size() == 1
                                    ? firstLine(formulas.get(0))
                                    : "each of the state's " + formulas.size()
                                            + " numbers follows a pattern of its own")
                    .line("steps " + from + " to " + watched + " were watched"
                            + (from > 0 ? ", and are counted from there" : ""));
            for (int i = 0; formulas.size() > 1 && i < Math.min(SHOWN, formulas.size()); i++) {
                working.line(names.get(i) + ": " + firstLine(formulas.get(i)));
            }
            if (formulas.size() > SHOWN) {
                working.line("and " + (formulas.size() - SHOWN) + " more");
            }
            working.line(howToProve);
        });
    }

    private static String firstLine(Formula formula) {
        return Said.by(formula).lines.stream().findFirst().orElse("a formula fits");
    }
}
