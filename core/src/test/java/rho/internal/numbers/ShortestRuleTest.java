package rho.internal.numbers;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortestRuleTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1",
                "2",
                "8",
                "12",
                "360",
                "1000000000",
                "20092010",
                "1000000007",
                "18446744073709551616",
                "1000036000099"
            })
    void twiceTheOrderInTermsGivesARuleThatGoesOnAlike(BigInteger modulus) {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            int order = random.nextInt(9);
            List<BigInteger> weights = draw(random, order, modulus);
            List<BigInteger> terms = draw(random, order, modulus);
            while (terms.size() < 60) {
                terms.add(weighted(weights, terms, terms.size() - 1, modulus));
            }
            List<BigInteger> rule = ShortestRule.of(terms.subList(0, 2 * order), modulus, order, () -> {})
                    .orElseThrow();
            assertThat(rule).hasSizeLessThanOrEqualTo(order + 1).startsWith(BigInteger.ONE);
            for (int last = rule.size() - 1; last < terms.size(); last++) {
                assertThat(weighted(rule, terms, last, modulus)).isZero();
            }
        }
    }

    /** Many share a factor with the modulus. */
    private static List<BigInteger> draw(Random random, int count, BigInteger modulus) {
        List<BigInteger> numbers = new ArrayList<>();
        while (numbers.size() < count) {
            BigInteger factor =
                    BigInteger.valueOf(List.of(0, 1, 1, 2, 4, 6, 10, 1_000_003).get(random.nextInt(8)));
            numbers.add(new BigInteger(70, random).multiply(factor).mod(modulus));
        }
        return numbers;
    }

    private static BigInteger weighted(List<BigInteger> weights, List<BigInteger> terms, int last, BigInteger modulus) {
        return IntStream.range(0, weights.size())
                .mapToObj(back -> weights.get(back).multiply(terms.get(last - back)))
                .reduce(BigInteger.ZERO, BigInteger::add)
                .mod(modulus);
    }

    @Test
    void aListKeepsItsNumbersWhileTheyWiden() {
        List<BigInteger> numbers = Stream.of(
                        "-7",
                        "-7",
                        "3",
                        "-40000",
                        "5",
                        "-3000000000",
                        "9223372036854775807",
                        "-9223372036854775809",
                        "1")
                .map(BigInteger::new)
                .toList();
        for (int size = 0; size <= numbers.size(); size++) {
            assertThat(NumberList.copyOf(numbers.subList(0, size))).isEqualTo(numbers.subList(0, size));
        }
    }
}
