package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rho.spi.Affine;
import rho.spi.Loaded;
import rho.spi.Model;
import rho.spi.Moved;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Shifted;
import rho.spi.Shortcut;

/** How a run ends, and what it has seen on the way. */
class EndTest {
    private static String end(Setup setup) {
        Answer end = setup.start().end();
        return end + " at " + end.step().orElseThrow();
    }

    @Test
    void itIsTheFirstStepThatEqualsTheNextUnderAnyModel() {
        Model<Long> countdown = Model.skipping(
                n -> Math.max(0, n - 1),
                (n, request) -> Optional.of(request.atMost(n))
                        .filter(steps -> steps > 0)
                        .map(steps -> new Shortcut.Skip<>(n - steps, steps)));
        assertThat(List.of(
                        end(Toys.plain(() -> 100, n -> n / 2)),
                        end(Toys.modelled(() -> List.of(3, 100), Model.parts(Model.<Integer>plain(n -> n / 2)))),
                        end(Toys.modelled(
                                () -> new Loaded<>(0, 1L),
                                Model.carry(shape -> new Moved<>(0, new Affine(2, 0, 1024))))),
                        end(Toys.modelled(() -> Long.MAX_VALUE, countdown))))
                .containsExactly("0 at 7", "[0, 0] at 7", "Loaded[shape=0, load=0] at 10", "0 at " + Long.MAX_VALUE);
    }

    @Test
    void aRunThatLoopsOrDriftsNeverEnds() {
        Model<Shifted<Integer>> gliding = Model.drift(shape -> new Shifted<>(0, 1));
        assertThat(List.of(
                        Toys.lasso(3, 2),
                        Toys.modelled(() -> new Shifted<>(0, 0), gliding),
                        Toys.modelled(() -> List.of(new Shifted<>(0, 0)), Model.parts(gliding))))
                .allSatisfy(setup -> assertThatThrownBy(setup.start()::end)
                        .isInstanceOf(NoAnswerException.class)
                        .hasMessageContaining("never ends (proved)"));
    }

    @Test
    void aHaltedStateStaysAndTheRulesAreNotCalled() {
        Setup dividing = Toys.plain(() -> 5, n -> List.of(0, 1, 2, 3, 4).get(n - 1), spec -> spec.halts(n -> n == 0));
        Setup inPlace = Toys.modelled(
                () -> new int[] {5000}, Model.<int[]>inPlace(n -> n[0]--), spec -> spec.halts(n -> n[0] == 0));
        Setup drifting = Toys.modelled(
                () -> new Shifted<>(0, 0),
                Model.<Integer>drift(shape -> new Shifted<>(0, 3)),
                spec -> spec.halts(Shifted.atLeast(BigInteger.valueOf(300))));
        assertThat(Stream.of(dividing, inPlace, drifting).map(EndTest::end))
                .containsExactly("0 at 5", "[0] at 5000", "Shifted[shape=0, offset=300] at 100");
        assertThat(Stream.of(dividing, inPlace, drifting)
                        .map(setup ->
                                setup.start().value(BigInteger.TEN.pow(30)).text()))
                .containsExactly("0", "[0]", "Shifted[shape=0, offset=300]");
        assertThat(end(Toys.plain(() -> 100, n -> n / 2 + 5, spec -> spec.halts(n -> n == 0))))
                .isEqualTo("10 at 7");
    }

    @Test
    void rulesThatRunOffTheirTableArePointedToHalts() {
        assertThatThrownBy(Toys.plain(() -> 0, n -> List.of(1, 2).get(n)).start()::end)
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("spec.halts");
    }

    @Test
    void theRunKeepsTheHistory() {
        Model<Integer> squares = Model.plain(n -> (n * n + 1) % 1009);
        assertThat(Toys.ask(() -> 0, squares, run -> run.firstRepeat(n -> n % 10))
                        .text())
                .isEqualTo("7");
        assertThat(Toys.ask(
                                () -> 0,
                                squares,
                                run -> run.states(2, Long.MAX_VALUE).limit(3).toList())
                        .text())
                .isEqualTo("[2, 5, 26]");
        Model<List<Integer>> inPlace = Model.inPlace(at -> at.set(0, (at.get(0) + 1) % 7));
        assertThat(Toys.ask(
                                () -> new ArrayList<>(List.of(0)),
                                inPlace,
                                run -> run.firstRepeat(at -> at) + " "
                                        + run.states(0, 2).toList())
                        .text())
                .isEqualTo("7 [[0], [1], [2]]");
    }
}
