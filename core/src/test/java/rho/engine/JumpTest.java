package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static rho.engine.Toys.RHO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Jump;
import rho.spi.PluginException;

/** A closed form is tested at the step that is asked for. */
class JumpTest {
    private static <S> Setup jump(S first, UnaryOperator<S> step, BiFunction<S, BigInteger, S> jump) {
        return RHO.puzzle(() -> new Jump<S>() {
                    @Override
                    public S parse(Input input) {
                        return first;
                    }

                    @Override
                    public S step(S state) {
                        return step.apply(state);
                    }

                    @Override
                    public S jump(S start, BigInteger steps) {
                        return jump.apply(start, steps);
                    }
                })
                .text("-");
    }

    private static final Map<String, BiFunction<Integer, BigInteger, Integer>> OVERFLOWING = Map.of(
            "a long", (at, n) -> Math.floorMod(at + 97 * n.longValueExact(), 101),
            "an int", (at, n) -> Math.floorMod(at + 97 * n.intValue(), 101),
            "a double", (at, n) -> (int) ((at + 97 * n.doubleValue()) % 101),
            "a long, with the first state built in", (at, n) -> Math.floorMod(97 * n.longValueExact(), 101));

    @Property(seed = "1")
    void aFormThatOverflowsGivesTheRightValueOrFails(@ForAll @LongRange(min = 33) long step) {
        int right = (int) (97 * (step % 101) % 101);
        OVERFLOWING.forEach((name, form) -> {
            Throwable thrown = catchThrowable(() -> assertThat(jump(0, at -> (at + 97) % 101, form)
                            .start()
                            .value(step)
                            .value())
                    .as(name)
                    .isEqualTo(right));
            assertThat(thrown == null || (thrown instanceof PluginException && step > 1 << 24))
                    .as("%s: %s", name, thrown)
                    .isTrue();
        });
    }

    @Test
    void aFormThatIgnoresItsStartIsComparedWithTheLoopOrOnlyObserved() {
        BigInteger far = BigInteger.TEN.pow(18);
        assertThatThrownBy(() -> jump(
                                0, at -> (at + 97) % 10_007, (at, n) -> Math.floorMod(97 * n.longValueExact(), 10_007))
                        .start()
                        .value(far))
                .hasMessageContaining("jump disagrees");
        Answer endless =
                jump(0L, at -> at + 1, (at, n) -> n.longValueExact()).start().value(far);
        assertThat(List.of(endless.value(), endless.evidence())).containsExactly(far.longValue(), Evidence.OBSERVED);
    }

    @Test
    void evidenceDoesNotDependOnWhatWasAskedBefore() {
        BigInteger prime = BigInteger.valueOf(1009);
        Simulation powers = jump(
                        1L,
                        n -> n * 3 % 1009,
                        (n, steps) -> BigInteger.valueOf(3).modPow(steps, prime).longValue())
                .start();
        assertThat(List.of(powers.value(40), powers.value(BigInteger.TEN.pow(100))))
                .map(answer -> answer + " " + answer.evidence())
                .containsExactly("949 proved", "928 proved");
    }

    @Test
    void theChecksFindAnOverflow() {
        assertThat(jump(0, at -> (at + 97) % 101, OVERFLOWING.get("a long")).check())
                .singleElement()
                .asString()
                .contains("jump disagrees");
    }

    @Test
    void theChecksEndOnAFormWhoseNumbersGrow() {
        BigInteger three = BigInteger.valueOf(3);
        assertThat(jump(BigInteger.ONE, three::multiply, (n, steps) -> {
                            BigInteger result = n;
                            BigInteger factor = three;
                            for (int bit = 0; bit < steps.bitLength(); bit++, factor = factor.multiply(factor)) {
                                result = steps.testBit(bit) ? result.multiply(factor) : result;
                            }
                            return result;
                        })
                        .check())
                .isEmpty();
    }

    /** Each call takes a tenth of a second by the clock of the run. */
    @Test
    void aSlowFormIsCalledSeldomAndItsOverflowIsStillFound() {
        BigInteger modulus = BigInteger.valueOf(101);
        class Calls {
            transient int count;
        }
        Calls calls = new Calls();
        BiFunction<Integer, BigInteger, Integer> exact = (at, n) -> n.multiply(BigInteger.valueOf(97))
                .add(BigInteger.valueOf(at))
                .mod(modulus)
                .intValue();
        Function<BiFunction<Integer, BigInteger, Integer>, Simulation> slowly =
                form -> jump(0, at -> (at + 97) % 101, (at, n) -> {
                            calls.count++;
                            return form.apply(at, n);
                        })
                        .timeFrom(() -> calls.count * 100_000_000L)
                        .start();
        long far = 1_000_000_000_000_000_000L;
        Answer answer = slowly.apply(exact).value(far);
        assertThat(List.of(answer.value(), answer.evidence()))
                .containsExactly((int) (97 * (far % 101) % 101), Evidence.PROVED);
        assertThat(calls.count).isLessThan(64);
        List<Long> steps = new ArrayList<>(List.of(far, 1L << 40));
        new Random(1).longs(100, 1L << 32, far).forEach(step -> steps.add(step >> (step & 15)));
        for (long step : steps) {
            OVERFLOWING.forEach((name, form) -> {
                Throwable thrown = catchThrowable(() ->
                        assertThat(slowly.apply(form).value(step).value()).isEqualTo((int) (97 * (step % 101) % 101)));
                assertThat(thrown == null || thrown instanceof PluginException)
                        .as("%s at %d: %s", name, step, thrown)
                        .isTrue();
            });
        }
    }
}
