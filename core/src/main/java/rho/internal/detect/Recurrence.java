package rho.internal.detect;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import rho.spi.DetectorSpec;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.Param;
import rho.spi.Settings;
import rho.spi.Steps;

/**
 * Looks for a linear recurrence that fills the later half of all that it is shown. It solves for one that a few
 * differences from step to step obey, in which a constant term cancels, and then tries it on the values.
 */
public final class Recurrence implements FormulaDetector {
    private static final int HIGHEST_ORDER = 32;

    /** So many values must confirm a recurrence, beyond those that fix it. */
    private static final int CONFIRMING_VALUES = 32;

    /** Whole coefficients are found as their remainders modulo this prime, so the size of the values costs nothing. */
    private static final BigInteger LARGE_PRIME = BigInteger.ONE.shiftLeft(127).subtract(BigInteger.ONE);

    private static final Param<Optional<BigInteger>> MODULUS = Param.optional(
            "modulus", Steps::parse, "the number that the values are remainders of, if they do not show it");

    private Optional<BigInteger> modulus = Optional.empty();

    public Recurrence() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("A linear recurrence in the values, exact or modulo a number; observed, never proved");
        spec.param(MODULUS);
    }

    /** A puzzle may have a modulus too. Its questions may then set it to a value of their own type, or to 0 for none. */
    @Override
    public void configure(Settings settings) {
        Object setting = settings.get(MODULUS);
        Optional<?> given = setting instanceof Optional<?> optional ? optional : Optional.of(setting);
        modulus = given.map(Object::toString)
                .filter(text -> text.matches("[1-9][0-9]*"))
                .map(BigInteger::new);
    }

    /** A given modulus is only tried first: it may be the puzzle's, and say nothing about the value. */
    @Override
    public Optional<Formula> propose(List<BigInteger> values) {
        List<BigInteger> later = values.subList(values.size() / 2, values.size());
        if (later.size() < CONFIRMING_VALUES) {
            return Optional.empty();
        }
        int order = Math.min(HIGHEST_ORDER, (later.size() - CONFIRMING_VALUES) / 2);
        return modulus.flatMap(given -> modulo(given, later, order))
                .or(() -> exact(later, order))
                .or(() -> Moduli.suggestedBy(later, order).stream()
                        .flatMap(suggested -> modulo(suggested, later, order).stream())
                        .findFirst())
                .map(rule -> RecurrenceFormula.fromEarliest(rule, values, values.size() / 2));
    }

    private static Optional<LinearRule> exact(List<BigInteger> values, int highestOrder) {
        return coefficients(values, highestOrder, LARGE_PRIME)
                .map(found -> LinearRule.through(values, found, Optional.empty()))
                .filter(rule -> rule.fitsAll(values));
    }

    private static Optional<LinearRule> modulo(BigInteger modulus, List<BigInteger> values, int highestOrder) {
        return Remainders.holding(values, modulus)
                .flatMap(range -> coefficients(values, highestOrder, modulus)
                        .map(found -> LinearRule.through(values, found, Optional.of(range))))
                .filter(rule -> rule.fitsAll(values));
    }

    private static Optional<List<BigInteger>> coefficients(
            List<BigInteger> values, int highestOrder, BigInteger modulus) {
        List<BigInteger> differences = IntStream.rangeClosed(0, 2 * highestOrder)
                .mapToObj(
                        step -> values.get(step + 1).subtract(values.get(step)).mod(modulus))
                .toList();
        return Elimination.shortestRecurrence(differences, modulus)
                .map(found ->
                        found.stream().map(Remainders.aroundZero(modulus)::of).toList());
    }
}
