package rho.engine;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.Model;
import rho.spi.OutOfTimeException;
import rho.spi.PluginException;
import rho.spi.Problem;
import rho.spi.Spec;

class MovesTest {
    /** It is transient, since rho would otherwise see the count as a change of the puzzle. */
    private static transient long calls;

    private static long moved(long number, String move) {
        calls++;
        return (move.equals("double") ? 2 * number : number + 1) % 1_000_003;
    }

    private static Setup counter(Consumer<Spec<Long>> declaration) {
        return Toys.plain(() -> 0L, n -> (n + 1) % 7, declaration);
    }

    @Test
    void aCheckMakesTheMoves() {
        assertThat(problemsWith(n -> n + 1)).isEmpty();
        assertThat(problemsWith(n -> null)).contains("the move go returned null");
        assertThat(problemsWith(n -> System.nanoTime())).contains("the move go is not deterministic");
    }

    private static String problemsWith(UnaryOperator<Long> move) {
        return counter(spec -> spec.move("go", "g", move)).check().stream()
                .map(Problem::fault)
                .collect(Collectors.joining());
    }

    private static Simulation game() {
        return counter(spec -> {
                    spec.move("double", "d", n -> moved(n, "double"));
                    spec.automaticMove("add", n -> moved(n, "add"));
                })
                .start();
    }

    private static Simulation gameInPlace(boolean copies) {
        Consumer<long[]> step = cell -> cell[0] = (cell[0] + 1) % 7;
        Model<long[]> model = copies ? Model.inPlace(step, long[]::clone) : Model.inPlace(step);
        return Toys.modelled(() -> new long[1], model, spec -> {
                    for (String name : List.of("double", "add")) {
                        spec.move(name, name.substring(0, 1), cell -> {
                            cell[0] = moved(cell[0], name);
                            return cell;
                        });
                    }
                })
                .start();
    }

    private static long number(Answer answer) {
        return answer.value() instanceof long[] cell ? cell[0] : (Long) answer.value();
    }

    @Test
    void movesAreListedInTheirOrderAndStartFromAnyStep() {
        Simulation run = game();
        assertThat(run.moves())
                .containsExactly(
                        new Description.Move("double", Optional.of("d")),
                        new Description.Move("add", Optional.empty()));
        Answer far = run.valueAfter(TEN.pow(100), List.of("double", "add"));
        assertThat(far.value()).isEqualTo(9L);
        assertThat(far.evidence()).isEqualTo(Evidence.PROVED);
        assertThat(far.step()).isEmpty();
        assertThat(far.proof().lines()).contains("2 moves were made from step " + TEN.pow(100));
        assertThat(run.valueAfter(ONE, List.of()).value()).isEqualTo(1L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"value", "in place", "in place with a copy"})
    void anAnswerDependsOnTheStepAndTheListAloneAndLeavesTheRunAsItWas(String kind) {
        Simulation run = kind.equals("value") ? game() : gameInPlace(kind.endsWith("copy"));
        Random random = new Random(8);
        List<String> moves = new ArrayList<>();
        List<Answer> answers = new ArrayList<>();
        List<Long> expected = new ArrayList<>();
        long step = 3;
        for (int round = 0; round < 1000; round++) {
            switch (random.nextInt(20)) {
                case 0 -> step = random.nextInt(100);
                case 1 ->
                    moves.subList(moves.size() - random.nextInt(1 + moves.size() / 3), moves.size())
                            .clear();
                case 2 -> Collections.rotate(moves, 1);
                case 3 -> assertThat(number(run.value(step))).isEqualTo(step % 7);
                default -> moves.add(random.nextBoolean() ? "double" : "add");
            }
            answers.add(run.valueAfter(BigInteger.valueOf(step), moves));
            long number = step % 7;
            for (String move : moves) {
                number = moved(number, move);
            }
            expected.add(number);
        }
        assertThat(answers.stream().map(MovesTest::number)).containsExactlyElementsOf(expected);
    }

    @Test
    void aLongGameAndItsUndoingMakeEachMoveOnlyAFewTimes() {
        Simulation run = game();
        List<String> moves = Collections.nCopies(4000, "add");
        calls = 0;
        for (int count = 0; count <= moves.size(); count++) {
            run.valueAfter(ONE, moves.subList(0, count));
        }
        assertThat(calls).isLessThan(4100);
        for (int count = moves.size(); count >= 0; count--) {
            assertThat(run.valueAfter(ONE, moves.subList(0, count)).value()).isEqualTo(1L + count);
        }
        assertThat(calls).isLessThan(10 * 4000);
    }

    @Test
    void aPuzzleThatHasHaltedMakesNoMoreMoves() {
        Simulation run = counter(spec -> {
                    spec.halts(n -> n >= 100);
                    spec.move("double", "d", n -> 2 * n);
                })
                .start();
        assertThat(run.valueAfter(ONE, Collections.nCopies(20, "double")).value())
                .isEqualTo(128L);
    }

    @Test
    void anUnknownMoveAndANegativeStepAreInputErrors() {
        Simulation run = game();
        assertThatThrownBy(() -> run.valueAfter(ONE, List.of("add", "dubble")))
                .isInstanceOf(InputException.class)
                .hasMessage("no move is named 'dubble': did you mean 'double'?");
        assertThatThrownBy(() -> run.valueAfter(ONE.negate(), List.of())).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> run.frameAfter(ONE, List.of())).hasMessageContaining("has no frames");
        assertThat(run.valueAfter(ONE, List.of("add")).value()).isEqualTo(2L);
    }

    private static void assertRefused(Consumer<Spec<Long>> declaration, String message) {
        assertThatThrownBy(() -> counter(declaration).start())
                .isInstanceOf(PluginException.class)
                .hasMessageContaining(message);
    }

    @Test
    void movesThatCannotBeToldApartAreRefused() {
        Consumer<Spec<Long>> first = spec -> {
            spec.move("jump", " ", n -> n);
            spec.automaticMove("fall", n -> n);
        };
        assertRefused(first.andThen(spec -> spec.move("fall", "f", n -> n)), "the move fall is declared twice");
        assertRefused(
                first.andThen(spec -> spec.move("duck", " ", n -> n)),
                "the moves jump and duck have the same key, ' '");
        assertRefused(
                first.andThen(spec -> spec.automaticMove("sink", n -> n)), "fall and sink both happen by themselves");
        assertRefused(spec -> spec.move("", "a", n -> n), "a move needs a name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "left", "Arrow Left", "\n", "Space", "Left"})
    void aKeyThatNoBrowserSendsIsRefused(String key) {
        assertRefused(spec -> spec.move("go", key, n -> n), "which no browser sends");
    }

    private static void assertFails(UnaryOperator<List<Long>> move, String message) {
        Simulation run = Toys.<List<Long>>plain(
                        () -> new ArrayList<>(List.of(0L)),
                        state -> new ArrayList<>(List.of(1 - state.get(0))),
                        spec -> spec.move("bad", "b", move))
                .start();
        assertThatThrownBy(() -> run.valueAfter(ONE, List.of("bad")))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining(message);
        assertThat(run.valueAfter(ONE, List.of()).text()).isEqualTo("[1]");
        assertThat(run.value(1).text()).isEqualTo("[1]");
    }

    @Test
    void aFaultyMoveIsThePluginsFailureAndSpoilsNoLaterAnswer() {
        assertFails(state -> null, "the move bad returned null");
        assertFails(state -> List.of(1 / (state.get(0) - 1)), "ArithmeticException");
        assertFails(state -> List.of(calls++), "the move bad is not deterministic");
    }

    @Test
    void theTimeoutEndsALongListAndLeavesTheGameUsable() {
        Simulation run = counter(spec -> spec.move("wait", "w", n -> {
                    LockSupport.parkNanos(1_000_000);
                    return n + 1;
                }))
                .timeout(Duration.ofSeconds(1))
                .start();
        assertThatThrownBy(() -> run.valueAfter(ONE, Collections.nCopies(1_000_000, "wait")))
                .isInstanceOf(OutOfTimeException.class);
        run.restartTimeout();
        assertThat(run.valueAfter(ONE, List.of("wait")).value()).isEqualTo(2L);
    }
}
