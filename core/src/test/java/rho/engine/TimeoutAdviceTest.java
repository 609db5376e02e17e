package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rho.grid.Vec;
import rho.spi.Longs;
import rho.spi.Model;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;

/** What a run had walked decides what is advised when its time is up. */
class TimeoutAdviceTest {
    private static final BigInteger FAR = BigInteger.TEN.pow(18);

    private record Game(int at, long turns) {}

    private record Cpu(int pc, long a) {}

    /** Time passes with the steps alone, so the two seconds are over after so many. */
    private static NoAnswerException timeout(Setup setup, long steps, Consumer<Simulation> ask) {
        AtomicLong now = new AtomicLong();
        setup.timeFrom(now::get)
                .onProgress(taken -> now.set(taken * (2_000_000_000L / steps)))
                .timeout(Duration.ofSeconds(2));
        return (OutOfTimeException) catchThrowable(() -> ask.accept(setup.start()));
    }

    private static NoAnswerException timeout(Setup setup, Consumer<Simulation> ask) {
        return timeout(setup, 1_000_000, ask);
    }

    @Test
    void aGuessIsShownAndRepeatedButNoTimeoutIsOfferedThatCannotWork() {
        List<String> shown = new ArrayList<>();
        Setup setup = Toys.plain(() -> 0L, n -> n + (n % 10 == 0 ? 3 : 7))
                .onGuess(guess -> shown.add(guess + ": " + guess.proof().lines().get(0)));
        NoAnswerException e = timeout(setup, run -> run.value(FAR));
        assertThat(shown)
                .singleElement()
                .asString()
                .startsWith("5000000000000000000: ")
                .endsWith("with period 2, each lap adds 10 to the value");
        assertThat(e).hasMessageContaining("more years\n  a guess is 5000000000000000000, since");
        assertThat(e.remedies()).containsExactly(Remedy.GUESS);
    }

    @Test
    void aGuessIsNotRepeatedOnceAStepHasRefutedIt() {
        NoAnswerException e = timeout(
                Toys.plain(() -> 0L, n -> n < 200_000 ? n + 1 : n + 1 + Long.bitCount(n)), run -> run.value(FAR));
        assertThat(e).hasMessageNotContaining("guess");
        assertThat(e).hasMessageContaining("table of symptoms");
        assertThat(e.remedies()).isEmpty();
    }

    @Test
    void theSearchForALoopPointsToAPatternInTheValues() {
        NoAnswerException e = timeout(Toys.plain(() -> 0L, n -> n + (n % 10 == 0 ? 3 : 7)), Simulation::cycle);
        assertThat(e).hasMessageContaining("a guess at the period is 2");
        assertThat(e.remedies()).containsExactly(Remedy.GUESS);
    }

    static Stream<Arguments> symptoms() {
        return Stream.of(
                Arguments.of(Toys.plain(() -> "", text -> text + "x"), "the state only grows.*table of symptoms", 2000),
                Arguments.of(
                        Toys.plain(() -> new Cpu(0, 1), cpu -> new Cpu(cpu.pc ^ 1, cpu.a + Long.bitCount(cpu.a))),
                        "docs/machines.md",
                        100_000),
                Arguments.of(
                        Toys.plain(
                                () -> new Game(2, 0), game -> new Game((game.at * game.at + 1) % 1009, game.turns + 1)),
                        "`turns` only grows.*Model.drift",
                        100_000),
                Arguments.of(
                        Toys.plain(
                                () -> Stream.of(1009, 1013, 1019, 1021, 1031)
                                        .map(size -> new Vec(0, size))
                                        .toList(),
                                discs -> discs.stream()
                                        .map(disc -> new Vec((disc.x() + 1) % disc.y(), disc.y()))
                                        .toList()),
                        "Model.parts",
                        100_000),
                Arguments.of(
                        Toys.plain(() -> new int[2], at -> new int[] {(at[0] + 1) % 7, at[1] + 1}),
                        "`state\\[1]` only grows.*Model.drift",
                        100_000));
    }

    @ParameterizedTest
    @MethodSource("symptoms")
    void theStatesSuggestOneModel(Setup setup, String advice, long steps) {
        NoAnswerException e = timeout(setup, steps, run -> run.value(FAR));
        assertThat(e).hasMessageFindingMatch(advice);
        assertThat(e.remedies()).isSubsetOf(Remedy.GUESS);
    }

    @Test
    void cheaperStepsAreAdvisedOnlyIfTheyWouldReachTheStep() {
        Setup table = Toys.plain(() -> Longs.generate(1_000_000, i -> i), all -> all.map(n -> n + 1));
        assertThat(timeout(table, 20, run -> run.value(30_000_000))).hasMessageContaining("may change its argument");
        assertThat(timeout(table, 20, run -> run.value(FAR))).hasMessageNotContaining("may change its argument");
    }

    @Test
    void aStateInPlaceThatDoesNotRepeatIsNotAskedForEquals() {
        assertThat(timeout(
                        Toys.modelled(() -> new long[1], Model.<long[]>inPlace(at -> at[0]++)), run -> run.value(FAR)))
                .hasMessageNotContaining("equals");
    }

    @Test
    void aStateThatExplodesIsNamedBeforeItFillsTheHeap() {
        Setup fish = Toys.plain(
                        () -> List.of(0),
                        all -> all.stream()
                                .flatMap(age -> age == 0 ? Stream.of(6, 8) : Stream.of(age - 1))
                                .toList())
                .onNote(note -> {
                    throw new NoAnswerException(note);
                });
        assertThatThrownBy(() -> fish.start().value(1000))
                .hasMessageFindingMatch("the state explodes.*Model.population");
    }

    @Test
    void firstSaysThatItIsWalkingUnderAKnownPeriod() {
        Setup ghosts = Toys.modelled(
                () -> Stream.of(101, 103, 107, 109, 113, 127)
                        .map(period -> Longs.of(0, period))
                        .toList(),
                Model.parts(Model.<Longs>plain(part -> Longs.of((part.get(0) + 1) % part.get(1), part.get(1)))),
                spec -> spec.question(
                        "it",
                        run -> run.first(parts -> parts.stream().allMatch(part -> part.get(0) == part.get(1) - 1))));
        assertThat(timeout(ghosts, run -> run.answer("it")))
                .hasMessageContaining("period is known to be 1741209542339")
                .hasMessageContaining("Parts.all");
    }
}
