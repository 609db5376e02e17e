package rho.internal.detect;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import rho.internal.numbers.ShortestRule;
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

    private static final int HIGHEST_ORDER_UNDER_A_KNOWN_MODULUS = 2048;

    /** Those that programming contests ask for. */
    private static final List<BigInteger> USUAL_MODULI =
            List.of(BigInteger.valueOf(1_000_000_007), BigInteger.valueOf(998_244_353));

    private static final int FEWEST_VALUES = 8;

    /** So many values must confirm a recurrence, beyond those that fix it. Of a few that all differ, half must. */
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

        boolean fewWillDo =
                later.size() < 2 * CONFIRMING_VALUES && Set.copyOf(later).size() == later.size();
        int affordable = (later.size() - (fewWillDo ? later.size() / 2 : CONFIRMING_VALUES)) / 2;
        if (later.size() < (fewWillDo ? FEWEST_VALUES : CONFIRMING_VALUES)) {
            return Optional.empty();
        }
        int order = Math.min(HIGHEST_ORDER, affordable);
        int highOrder = Math.min(HIGHEST_ORDER_UNDER_A_KNOWN_MODULUS, affordable);
        return moduloAny(modulus.stream().toList(), later, highOrder)
                .or(() -> exact(later, order))
                .or(() -> moduloAny(Moduli.suggestedBy(later, order), later, order))
                .or(() -> moduloAny(usualFor(later), later, highOrder))
                .map(rule -> RecurrenceFormula.fromEarliest(rule, values, values.size() / 2));
    }

    /** Those of the usual moduli that the values come near to. */
    private static List<BigInteger> usualFor(List<BigInteger> values) {
        BigInteger twice = Collections.max(values).shiftLeft(1);
        return USUAL_MODULI.stream().filter(usual -> usual.compareTo(twice) < 0).toList();
    }

    private static Optional<LinearRule> moduloAny(
            Collection<BigInteger> moduli, List<BigInteger> values, int highestOrder) {
        return moduli.stream()
                .flatMap(each -> modulo(each, values, highestOrder).stream())
                .findFirst();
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
        List<BigInteger> differences = IntStream.range(
                        0, Math.min(values.size() - 1, 2 * highestOrder + CONFIRMING_VALUES))
                .mapToObj(
                        step -> values.get(step + 1).subtract(values.get(step)).mod(modulus))
                .toList();
        return ShortestRule.of(differences, modulus, highestOrder, () -> {})
                .map(rule -> rule.stream()
                        .skip(1)
                        .map(BigInteger::negate)
                        .map(Remainders.aroundZero(modulus)::of)
                        .toList());
    }
}
