package rho.internal.detect;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.RETURNS_SELF;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.internal.input.Source;
import rho.internal.input.TextInput;
import rho.spi.Counts;
import rho.spi.Explanation;
import rho.spi.Formula;
import rho.spi.NoAnswerException;
import rho.spi.Steps;

class RecurrenceTest {
    private static final int SHOWN = 1001;
    private static final int RUN = 1500;

    private final Random random = new Random(1);

    private static Optional<Formula> propose(List<BigInteger> values, Map<String, ?> settings) {
        Recurrence detector = new Recurrence();
        detector.configure(new TextInput(Source.missing(), Map.of("modulus", Counts.MODULUS), settings, note -> {}));
        return detector.propose(values.subList(0, SHOWN));
    }

    private static Formula formula(List<BigInteger> values) {
        return propose(values, Map.of()).orElseThrow();
    }

    private static List<BigInteger> values(LongUnaryOperator atStep) {
        return LongStream.range(0, RUN)
                .map(atStep)
                .mapToObj(BigInteger::valueOf)
                .toList();
    }

    private static List<BigInteger> iterate(long first, LongUnaryOperator next) {
        return LongStream.iterate(first, next)
                .limit(RUN)
                .mapToObj(BigInteger::valueOf)
                .toList();
    }

    /** A tail of noise, and then a random recurrence, half of the time with a constant. */
    private List<BigInteger> randomRun(int order, int bits, UnaryOperator<BigInteger> reduce) {
        Supplier<BigInteger> any = () -> new BigInteger(bits, random).subtract(ONE.shiftLeft(bits - 1));
        List<BigInteger> coefficients = Stream.generate(any).limit(order).toList();
        BigInteger constant = random.nextBoolean() ? any.get() : ZERO;
        List<BigInteger> values = new ArrayList<>(Stream.generate(any)
                .map(reduce)
                .limit(order + random.nextInt(100))
                .toList());
        while (values.size() < RUN) {
            BigInteger sum = constant;
            for (int back = 1; back <= order; back++) {
                sum = sum.add(coefficients.get(back - 1).multiply(values.get(values.size() - back)));
            }
            values.add(reduce.apply(sum));
        }
        return values;
    }

    private void assertPredicts(List<BigInteger> values, Map<String, ?> settings) {
        Formula formula = propose(values, settings).orElseThrow();
        assertThat(formula.start()).isLessThanOrEqualTo(SHOWN / 2);
        List<BigInteger> inTurn = LongStream.range(formula.start(), RUN)
                .mapToObj(step -> formula.value(BigInteger.valueOf(step)))
                .toList();
        assertThat(inTurn).isEqualTo(values.subList((int) formula.start(), RUN));
        random.ints(4, SHOWN / 2, RUN)
                .forEach(step ->
                        assertThat(formula.value(BigInteger.valueOf(step))).isEqualTo(values.get(step)));
    }

    @Test
    void findsRecurrencesOverTheIntegers() {
        for (int order = 0; order <= 32; order++) {
            assertPredicts(randomRun(order, 3, value -> value), Map.of());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "3", "5", "7", "101", "65537", "1000000007", "9223372036854775783"})
    void worksOutAPrimeModulus(String prime) {
        for (int i = 0; i < 48; i++) {
            assertPredicts(randomRun(1 + i % 16, 70, value -> value.mod(new BigInteger(prime))), Map.of());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "2", "4", "12", "1000", "1e9", "2^32", "2^64", "1e50"})
    void takesAnyModulusAsAParameter(String modulus) {
        BigInteger number = Steps.parse(modulus);
        for (int order = 0; order <= 32; order += 1 + order / 4) {
            assertPredicts(randomRun(order, 170, value -> value.mod(number)), Map.of("modulus", modulus));
        }
    }

    @Test
    void followsOverflowAndRemaindersThatDoNotStartAtZero() {
        assertPredicts(randomRun(3, 64, value -> BigInteger.valueOf(value.longValue())), Map.of("modulus", "2^64"));
        assertPredicts(iterate(1, x -> (int) (x * 1_103_515_245 + 12_345)), Map.of());
        assertPredicts(iterate(-1, x -> x * 48_271 % 2_147_483_647), Map.of());
        assertPredicts(iterate(1, x -> x * 21 % 100 + 1), Map.of());
    }

    @Test
    void startsWhereTheTailEnds() {
        assertThat(formula(values(step -> step < 77 ? -1 : step * step)).start())
                .isEqualTo(77);
    }

    @Test
    void seesTheModulusOfValuesThatRarelyWrap() {
        assertPredicts(values(step -> step * step % 700_001), Map.of());
    }

    @Test
    void remaindersOfBothSignsGetNoFormulaSinceTheSignCannotBeForetold() {
        BigInteger prime = BigInteger.valueOf(1_000_000_007);
        assertThat(propose(randomRun(5, 30, value -> value.remainder(prime)), Map.of()))
                .isEmpty();
    }

    @Test
    void aPuzzlesModulusMayBeOfAnyTypeOrBesideThePoint() {
        Supplier<Long> varied = () -> 5000L;
        assertThat(propose(values(step -> step), Map.of("modulus", varied))
                        .orElseThrow()
                        .value(BigInteger.valueOf(5003)))
                .isEqualTo(3);
        assertPredicts(values(step -> step * step), Map.of("modulus", "10"));
        assertPredicts(values(step -> step * step), Map.of("modulus", "0"));
    }

    @ParameterizedTest
    @CsvSource({"1, 10", "2, 10", "4, 10", "31, 10", "64, 10", "128, 10", "10000, 1"})
    void noiseGetsNoFormula(int bits, int samples) {
        for (int i = 0; i < samples; i++) {
            List<BigInteger> noise = Stream.generate(() -> new BigInteger(bits, random))
                    .limit(SHOWN)
                    .toList();
            assertThat(propose(noise, Map.of())).isEmpty();
            assertThat(propose(noise, Map.of("modulus", "2^" + bits))).isEmpty();
            for (int shown = 0; shown < 150; shown += 15) {
                assertThat(new Recurrence().propose(noise.subList(0, shown))).isEmpty();
            }
        }
    }

    @Test
    void anExactValueHasAMillionDigitsAtMost() {
        Formula tens = formula(Stream.iterate(ONE, TEN::multiply).limit(SHOWN).toList());
        assertThat(tens.value(BigInteger.valueOf(999_999)).equals(TEN.pow(999_999)))
                .isTrue();
        for (String step : List.of("1e6", "1e7", "1e18", "1e9999")) {
            assertThatThrownBy(() -> tens.value(Steps.parse(step)))
                    .isInstanceOf(NoAnswerException.class)
                    .hasMessageContaining("1,000,000 digits");
        }
    }

    @Test
    void valuesThatGrowSlowlyAreExactAtAnyStep() {
        assertThat(formula(values(step -> step * step * step + step % 7)).value(TEN.pow(100)))
                .isEqualTo(TEN.pow(300).add(TEN.pow(100).mod(BigInteger.valueOf(7))));
    }

    @Test
    void explainsItselfInOneLine() {
        Explanation working = mock(Explanation.class, RETURNS_SELF);
        formula(iterate(1, x -> Math.floorMod(5 - 3 * x, 1_000_003))).explain(working);
        verify(working)
                .line("from step 1 on, each value follows from the one before: v(n) = -3 v(n-1) + 5 modulo 1000003");
    }
}
