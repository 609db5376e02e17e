package rho.internal.numbers;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the shortest linear rule that some terms obey, modulo any number. A rule is a row r that starts with 1, such that
 * {@code r[0] t(n) + r[1] t(n-1) + ... = 0}. If the terms go on by any rule of at most half their number, they also go on
 * by this one.
 *
 * <p>Modulo a prime, this is the method of Berlekamp and Massey: wherever the rule so far misses a term, a multiple of an
 * earlier rule that also missed one cancels the error. Modulo a power of a prime, an error may be too coarse to cancel
 * another, so there is a rule for each power (Reeds and Sloane). Any other modulus is taken for a prime until a division
 * fails. That shows a factor, and the rules of the factors are then joined.
 */
public final class ShortestRule {
    /** A rule that fits up to a term, which it misses by an error. */
    private record Miss(Numbers rule, int term, BigInteger error) {
        /** The larger this is, the less it lengthens a rule that it mends. */
        int slack() {
            return term - (rule.size() - 1);
        }
    }

    private final BigInteger base;
    private final BigInteger modulus;
    private final Numbers latestFirst;

    /** Rule i starts with the base to the power of i. */
    private final Numbers[] rules;

    /** Miss i is the best one whose error divides the base to the power of i. */
    private final Miss[] misses;

    private ShortestRule(List<BigInteger> latestFirst, BigInteger base, int exponent) {
        this.base = base;
        this.modulus = base.pow(exponent);
        this.latestFirst = Numbers.of(latestFirst, Optional.of(modulus));
        this.rules = new Numbers[exponent];
        this.misses = new Miss[exponent];
        Arrays.setAll(rules, i -> Numbers.of(List.of(base.pow(i)), Optional.of(modulus)));
        Arrays.fill(misses, new Miss(this.latestFirst.zeros(1), -1, BigInteger.ONE));
    }

    /** Returns nothing if the rule needs more than so many earlier terms. The check is run now and then, and may end the work. */
    public static Optional<List<BigInteger>> of(
            List<BigInteger> terms, BigInteger modulus, int highestOrder, Runnable check) {
        List<BigInteger> latestFirst = new ArrayList<>(terms);
        Collections.reverse(latestFirst);
        List<BigInteger> rule = List.of(BigInteger.ONE);
        BigInteger solved = BigInteger.ONE;
        Deque<BigInteger> bases = coprime(List.of(modulus));
        while (!bases.isEmpty()) {
            BigInteger base = bases.remove();
            // Where there is no rule, the base alone shows that far sooner than its power.
            ShortestRule search = new ShortestRule(latestFirst, base, 1);
            Optional<BigInteger> factor = search.factorOrFinish(check);
            if (factor.isEmpty() && search.order() <= highestOrder && exponent(base, modulus) > 1) {
                search = new ShortestRule(latestFirst, base, exponent(base, modulus));
                factor = search.factorOrFinish(check);
            }
            if (factor.isPresent()) {
                bases.addAll(coprime(List.of(factor.get(), base.divide(factor.get()))));
            } else if (search.order() > highestOrder) {
                return Optional.empty();
            } else {
                rule = joined(rule, solved, search.rules[0].toList(), search.modulus);
                solved = solved.multiply(search.modulus);
            }
        }
        return Optional.of(rule);
    }

    /** Makes the rules fit each term in turn, unless an error shows a factor of the base. */
    private Optional<BigInteger> factorOrFinish(Runnable check) {
        for (int term = 0; term < latestFirst.size(); term++) {
            check.run();
            Miss[] earlier = misses.clone();
            for (int i = 0; i < rules.length; i++) {
                Miss miss = new Miss(rules[i], term, errorOf(rules[i], term));
                if (miss.error().signum() != 0) {
                    int coarseness = exponent(base, miss.error());
                    BigInteger factor =
                            miss.error().divide(base.pow(coarseness)).gcd(base);
                    if (!factor.equals(BigInteger.ONE)) {
                        return Optional.of(factor);
                    }
                    rules[i] = mended(miss, earlier[coarseness]);
                    for (int at = coarseness; at < misses.length && miss.slack() > misses[at].slack(); at++) {
                        misses[at] = miss;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private BigInteger errorOf(Numbers rule, int term) {
        return latestFirst.dot(latestFirst.size() - 1 - term, rule, rule.size());
    }

    private int order() {
        return rules[0].size() - 1;
    }

    private Numbers mended(Miss miss, Miss by) {
        int shift = miss.term() - by.term();
        BigInteger common = by.error().gcd(modulus);
        BigInteger times =
                miss.error().divide(common).multiply(by.error().divide(common).modInverse(modulus));
        Numbers rule =
                miss.rule().first(Math.max(miss.rule().size(), shift + by.rule().size()));
        rule.addScaled(shift, by.rule(), by.rule().size(), times.negate());
        return rule;
    }

    /** How often a base divides a number. */
    private static int exponent(BigInteger base, BigInteger number) {
        int exponent = 0;
        for (BigInteger rest = number; rest.mod(base).signum() == 0; rest = rest.divide(base)) {
            exponent++;
        }
        return exponent;
    }

    /** Numbers that share no divisor, and whose powers make up each of the given ones. */
    private static Deque<BigInteger> coprime(List<BigInteger> numbers) {
        Deque<BigInteger> pending = new ArrayDeque<>(numbers);
        Deque<BigInteger> bases = new ArrayDeque<>();
        while (!pending.isEmpty()) {
            BigInteger next = pending.remove();
            Optional<BigInteger> kin = bases.stream()
                    .filter(base -> !base.gcd(next).equals(BigInteger.ONE))
                    .findFirst();
            if (kin.isPresent()) {
                BigInteger common = kin.get().gcd(next);
                bases.remove(kin.get());
                pending.addAll(List.of(common, kin.get().divide(common), next.divide(common)));
            } else if (!next.equals(BigInteger.ONE)) {
                bases.add(next);
            }
        }
        return bases;
    }

    /** The rule that is one rule modulo one number, and another modulo another: the Chinese remainder theorem. */
    private static List<BigInteger> joined(
            List<BigInteger> one, BigInteger ofOne, List<BigInteger> other, BigInteger ofOther) {
        BigInteger onlyOther = ofOne.multiply(ofOne.modInverse(ofOther));
        return IntStream.range(0, Math.max(one.size(), other.size()))
                .mapToObj(i -> {
                    BigInteger a = i < one.size() ? one.get(i) : BigInteger.ZERO;
                    BigInteger b = i < other.size() ? other.get(i) : BigInteger.ZERO;
                    return a.add(b.subtract(a).multiply(onlyOther)).mod(ofOne.multiply(ofOther));
                })
                .toList();
    }
}
