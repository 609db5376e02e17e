package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.atLeast;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import com.google.inject.Module;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;
import rho.cli.Shell.Result;
import rho.cli.command.Command;
import rho.cli.report.Reporter;
import rho.cli.report.Status;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.spi.FrameDetector;
import rho.spi.Input;
import rho.spi.PluginException;
import rho.spi.Puzzle;
import rho.spi.Remedy;
import rho.spi.Spec;

/** Swaps bindings for mocks. */
class WiringTest {
    private static Result run(Module override, String... args) {
        return new Shell(InputStream.nullInputStream(), Map.of(), override).run(args);
    }

    private static Module running(Command command) {
        return binder -> binder.bind(Command.class).toInstance(command);
    }

    private static Module choosing(Setup puzzle) {
        return binder -> binder.bind(Setup.class).toInstance(puzzle);
    }

    /** Calls to the mock go through an object without fields, so rho does not take the mock's records for a state. */
    private static Module withPuzzle(Puzzle<Integer> puzzle) {
        return choosing(Rho.load().puzzle(() -> new Relay(puzzle)));
    }

    private static final class Relay implements Puzzle<Integer> {
        private final transient Puzzle<Integer> mock;

        Relay(Puzzle<Integer> mock) {
            this.mock = mock;
        }

        @Override
        public void declare(Spec<Integer> spec) {
            mock.declare(spec);
        }

        @Override
        public Integer parse(Input input) {
            return mock.parse(input);
        }

        @Override
        public Integer step(Integer state) {
            return mock.step(state);
        }

        @Override
        public Object value(Integer state) {
            return mock.value(state);
        }
    }

    private static Puzzle<Integer> counter() {
        Puzzle<Integer> puzzle = mock();
        when(puzzle.parse(any())).thenReturn(0);
        when(puzzle.step(any())).thenAnswer(call -> call.<Integer>getArgument(0) + 1);
        when(puzzle.value(any())).thenAnswer(call -> "at " + call.getArgument(0));
        return puzzle;
    }

    @Test
    void aCommandRunsOnlyIfItsArgumentsParse() {
        Command command = mock();
        when(command.run()).thenReturn(Status.NO_ANSWER);
        assertThat(run(running(command), "list", "--help").out()).contains("rho list");
        assertThat(run(running(command), "list", "--top", "1").status()).isEqualTo(2);
        assertThat(run(running(command), "list").status()).isOne();
        InOrder order = inOrder(command);
        order.verify(command).run();
        order.verify(command).finish();
        verifyNoMoreInteractions(command);
    }

    @Test
    void aCommandThatThrowsIsStillFinished() {
        Command command = mock();
        when(command.run()).thenThrow(new PluginException("Mine.java:3", "broken", null, Remedy.CHECK_PLUGIN));
        assertThat(run(running(command), "list"))
                .isEqualTo(new Result(3, "", "rho: Mine.java:3: broken; try 'rho check'\n"));
        verify(command).finish();
    }

    @Test
    void aCommandPrintsItsResultsOnlyThroughTheReporter() {
        Reporter reporter = mock();
        Result result = run(binder -> binder.bind(Reporter.class).toInstance(reporter), "run", "dish", "--example");
        assertThat(result).isEqualTo(new Result(0, "", ""));
        InOrder order = inOrder(reporter);
        order.verify(reporter).beginAnswers("dish");
        order.verify(reporter)
                .answer(eq(Optional.of("part1")), argThat(it -> it.text().equals("136")), any());
        order.verify(reporter)
                .answer(eq(Optional.of("part2")), argThat(it -> it.text().equals("64")), any());
        order.verify(reporter).endAnswers();
        verifyNoMoreInteractions(reporter);
    }

    @Test
    void aPuzzleIsDeclaredThenParsedOnceThenSteppedNoFurtherThanAsked() {
        Puzzle<Integer> puzzle = counter();
        assertThat(run(withPuzzle(puzzle), "run", "mock", "--steps", "2").out()).isEqualTo("at 2\n");
        InOrder order = inOrder(puzzle);
        order.verify(puzzle).declare(any());
        order.verify(puzzle).parse(any());
        order.verify(puzzle).step(0);
        order.verify(puzzle).step(1);
        order.verify(puzzle).value(2);
        verify(puzzle).parse(any());
        verify(puzzle, never()).step(2);
    }

    @Test
    void theJarOfAPuzzleGoesToTheLibraryByItsPath() {
        Rho rho = spy(Rho.load());
        doReturn(Rho.load().puzzle("dish")).when(rho).puzzle("some/my.jar");
        Result result = run(binder -> binder.bind(Rho.class).toInstance(rho), "run", "some/my.jar", "--example");
        assertThat(result.out()).isEqualTo("part1: 136\npart2: 64\n");
    }

    @Test
    void aWrongParameterIsRefusedBeforeThePuzzleParses() {
        Puzzle<Integer> puzzle = counter();
        assertThat(run(withPuzzle(puzzle), "run", "mock", "--steps", "2", "-p", "x=1")
                        .status())
                .isEqualTo(2);
        verify(puzzle, never()).parse(any());
    }

    @Test
    void aDetectorIsDeclaredAndConfiguredBeforeItScores() {
        FrameDetector detector = mock(FrameDetector.class, CALLS_REAL_METHODS);
        Result result = run(
                choosing(Rho.load().puzzle("dish").detector(detector)), "find", "mock", "--example", "--steps", "0..9");
        assertThat(result.err()).contains("no frame stands clear");
        InOrder order = inOrder(detector);
        order.verify(detector, atLeastOnce()).declare(any());
        order.verify(detector).configure(any());
        order.verify(detector, atLeast(10)).score(any());
    }

    @Test
    void theCatalogueLoadsOnceForThePuzzleAndTheDetector() {
        Result result = Shell.piped(
                "", Map.of("RHO_PLUGINS", "no-such-folder"), "cycle", "dish", "--example", "--detector", "brent");
        assertThat(result.status()).isZero();
        assertThat(result.err()).containsOnlyOnce("RHO_PLUGINS names no-such-folder");
    }
}
