package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rho.engine.Toys.RHO;
import static rho.engine.Toys.plain;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rho.spi.Drift;
import rho.spi.Input;
import rho.spi.Jump;
import rho.spi.PluginException;
import rho.spi.Remedy;
import rho.spi.Shifted;
import rho.spi.Spec;

/** Each mistake is named by the checks, and none gives a wrong answer without them. */
class FaultyPuzzleTest {

    private record Counted(int phase, long steps) {}

    private static final class OffByOne implements Jump<Long> {
        @Override
        public Long parse(Input input) {
            return 0L;
        }

        @Override
        public Long step(Long n) {
            return n + 2;
        }

        @Override
        public Long jump(Long n, BigInteger steps) {
            return n + 2 * steps.longValueExact() + (steps.intValue() > 9 ? 1 : 0);
        }
    }

    private static final class Narrowing implements Jump<Integer> {
        @Override
        public Integer parse(Input input) {
            return 3;
        }

        @Override
        public Integer step(Integer n) {
            return (n + 1) % 1000;
        }

        @Override
        public Integer jump(Integer n, BigInteger steps) {
            return Math.floorMod(n + steps.longValue(), 1000);
        }
    }

    private static class Glider implements Drift<String> {
        @Override
        public Shifted<String> parse(Input input) {
            return new Shifted<>("#", 0);
        }

        @Override
        public Shifted<String> move(String shape) {
            return new Shifted<>(shape, 1);
        }

        @Override
        public Object value(Shifted<String> state) {
            return state.offset();
        }
    }

    private static Arguments mistake(String name, Supplier<Setup> setup, String fault) {
        return Arguments.of(Named.of(name, setup), fault);
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                mistake(
                        "a jump that narrows its step",
                        () -> RHO.puzzle(Narrowing::new).text("-"),
                        "disagrees with stepping"),
                mistake(
                        "a wrong jump",
                        () -> RHO.puzzle(OffByOne::new).text("-"),
                        "disagrees with stepping at step 10"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeFailsTheRunAndIsFoundByTheChecks(Supplier<Setup> setup, String fault) {
        for (String detector : List.of("cluster", "hash", "brent", "floyd")) {
            assertThatThrownBy(() -> setup.get().detector(detector).start().value(BigInteger.TEN.pow(30)))
                    .isInstanceOfSatisfying(
                            PluginException.class, e -> assertThat(e.remedies()).contains(Remedy.CHECK_PLUGIN))
                    .hasMessageFindingMatch(fault);
        }
        assertThat(setup.get().check())
                .anySatisfy(problem -> assertThat(problem.fault()).containsPattern(fault));
    }

    @Test
    void aStepCounterIsFoundButAnIndexThatWrapsIsNone() {
        assertThat(plain(() -> new Counted(0, 0), s -> new Counted(1 - s.phase(), s.steps() + 1))
                        .check())
                .singleElement()
                .asString()
                .contains("steps keeps growing while the rest of the state repeats");
        assertThat(plain(() -> new Counted(0, 0), s -> new Counted(0, (s.steps() + 1) % 86_400))
                        .check())
                .isEmpty();
    }

    @Test
    void aStructureNeedsAnExampleBeyondStepOneAndExamplesMustHold() {
        assertThat(gliderWith(1, 1).check()).singleElement().asString().contains("beyond step 1");
        assertThat(gliderWith(9, 8).check()).singleElement().asString().contains("step 9: expected 8 but got 9");
        assertThat(gliderWith(9, 9).check()).isEmpty();
    }

    private static Setup gliderWith(long step, int value) {
        return RHO.puzzle(() -> new Glider() {
            @Override
            public void declare(Spec<Shifted<String>> spec) {
                spec.example("-").value(step, value);
            }
        });
    }

    @Test
    void aStructureRefusesASecondStatementOfTheRules() {
        Glider twice = new Glider() {
            @Override
            public Shifted<String> step(Shifted<String> state) {
                return new Shifted<>("#", state.offset().shiftLeft(1));
            }
        };
        assertThatThrownBy(() -> RHO.puzzle(twice).start())
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("step is overridden");
    }

    @Test
    void aStateThatRestsMayBeReturnedAsItIs() {
        assertThat(plain(() -> List.of(3), list -> list.get(0) == 0 ? list : List.of(list.get(0) - 1))
                        .start()
                        .cycle()
                        .start())
                .isEqualTo(3);
    }
}
