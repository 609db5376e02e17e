package rho.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.internal.cycle.Clock;
import rho.internal.load.Context;
import rho.internal.picture.PictureSearch;
import rho.spi.Cycle;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Remedy;
import rho.spi.RhoException;
import rho.spi.Search;
import rho.spi.Steps;

/**
 * A puzzle on one input. It computes only what is asked, and remembers the loop once it has found it. It is for one
 * thread at a time. Where there is no answer, a method throws a {@link rho.spi.RhoException} that says why.
 */
public final class Simulation {
    private final Setup setup;
    private final Optional<String> common;
    private final Clock clock;
    private final Tries tries;

    /** The instances, by the question that each was parsed for. */
    private final Map<Optional<String>, ParsedPuzzle> instances = new HashMap<>();

    private @Nullable ParsedPuzzle latest;

    /** Whether a question has been asked where fields are part of the state. It may have set them. */
    private boolean isSpent;

    private @Nullable Answer lastAnswer;
    private @Nullable Game game;

    /** Takes a setup that nobody changes any more. */
    Simulation(Setup setup) {
        this.setup = setup;
        this.common = Optional.ofNullable(setup.question);
        this.clock = setup.newClock();
        this.tries = new Tries(setup, clock);
        guarded(this::parsed);
    }

    /** Returns the puzzle's name. */
    public String name() {
        return setup.puzzle.name();
    }

    /** Returns the name of the puzzle's model, which is that of its factory in {@link rho.spi.Model}, such as {@code population}. */
    public String model() {
        return guarded(this::parsed).plain.model().name();
    }

    /**
     * Returns the names of the questions. On an example that has known answers or values, these are only those that it
     * answers, and after {@link Setup#question} only that one.
     */
    public List<String> questions() {
        if (common.isPresent()) {
            return List.of(common.get());
        }
        ParsedPuzzle puzzle = guarded(this::parsed);
        List<String> names = new ArrayList<>(puzzle.declared.questionNames());
        puzzle.example()
                .filter(example ->
                        !(example.answers().isEmpty() && example.values().isEmpty()))
                .ifPresent(example -> names.retainAll(example.answers().keySet()));
        return List.copyOf(names);
    }

    /** Returns the steps whose values the example knows; none if the input is not an example. */
    public List<BigInteger> exampleSteps() {
        return guarded(this::parsed)
                .example()
                .map(example -> List.copyOf(example.values().keySet()))
                .orElse(List.of());
    }

    /** Answers one of the puzzle's questions. */
    public Answer answer(String question) {
        return guarded(() -> {
            Optional<String> parsedFor = parsed().parsedFor(question);
            if (instances.containsKey(parsedFor)
                    && instances.get(parsedFor).checks.hasSeenAChange()) {
                latest = null; // So it is parsed again: what an earlier question changed must not weaken this one.
            }
            ParsedPuzzle puzzle = forAQuestion(parsedFor);
            PuzzleRun run = new PuzzleRun(puzzle);
            Answer answer = puzzle.answer(run.answer(question), run.step());
            lastAnswer = answer;
            puzzle.example()
                    .map(example -> example.answers().get(question))
                    .filter(recorded -> setup.settings.isEmpty() && !recorded.equals(answer.text()))
                    .ifPresent(recorded ->
                            setup.notes.accept("the example records another answer for " + question + ": " + recorded));
            return answer;
        });
    }

    /** Returns the value at a step. */
    public Answer value(long step) {
        return value(BigInteger.valueOf(step));
    }

    /** Returns the value at a step. An observed one has the type of the puzzle's own values, unless it outgrows that. */
    public Answer value(BigInteger step) {
        return guarded(() -> {
            PuzzleRun run = run();
            return run.answer(run.value(step), Optional.of(step));
        });
    }

    /**
     * Returns the value at the first step that has halted, or whose next state is the same. If the run is proved to go on
     * for ever, there is no answer.
     */
    public Answer end() {
        return guarded(() -> {
            PuzzleRun run = run();
            BigInteger step = run.end();
            return run.answer(run.value(step), Optional.of(step));
        });
    }

    /** Adds up the values of a range of steps, as {@link rho.spi.Run#sum(BigInteger, BigInteger)} does. */
    public Answer sum(Steps range) {
        return guarded(() -> {
            PuzzleRun run = run();
            return run.answer(run.sum(range.first(), range.last()), Optional.empty());
        });
    }

    /** Tells whether the puzzle has frames. */
    public boolean hasFrames() {
        return guarded(() -> parsed().firstFrame().isPresent());
    }

    /** Returns the colours that the puzzle gives its tiles, as 0xRRGGBB. */
    public Map<Character, Integer> colours() {
        return guarded(() -> parsed().colours());
    }

    /** Returns the frame at a step. */
    public Grid frame(BigInteger step) {
        return guarded(() -> run().frame(step));
    }

    /** Returns the frame at the step of one of this simulation's answers, under the parameters that gave it. */
    public Optional<Grid> frame(Answer answer) {
        if (answer.proof().isOfValuesAlone()) {
            throw new NoAnswerException(
                    "only the value was seen to repeat, so there is no state or frame at that step: ask for an earlier one");
        }
        return answer.step()
                .map(step -> guarded(() -> new PuzzleRun(
                                isSpent && answer.equals(lastAnswer)
                                        ? Objects.requireNonNull(latest)
                                        : parsed(answer.parsedFor()))
                        .frame(step)));
    }

    /** Returns the moves that the puzzle declares, in its order. */
    public List<Description.Move> moves() {
        return guarded(this::parsed).declared.moves();
    }

    /**
     * Returns the value after a step and then some moves, which are given by name. The answer has no step. A list that
     * differs from the last one only near its end costs only the moves that differ, or a few more.
     */
    public Answer valueAfter(BigInteger step, List<String> moves) {
        return playing(step, current -> current.value(moves));
    }

    /** Returns the frame after a step and then some moves, as {@link #valueAfter} returns the value. */
    public Grid frameAfter(BigInteger step, List<String> moves) {
        return playing(step, current -> current.frame(moves));
    }

    private <T> T playing(BigInteger step, Function<Game, T> work) {
        return guarded(() -> {
            ParsedPuzzle puzzle = parsed();
            if (game == null || !game.startsAt(puzzle, step)) {
                game = new Game(puzzle, step);
            }
            return work.apply(game);
        });
    }

    private void forget() {
        instances.clear();
        isSpent = false;
        latest = null;
        game = null;
    }

    /** Returns the loop that the run ends in. */
    public Cycle cycle() {
        return guarded(() -> run().cycle());
    }

    /** Returns what {@link #cycle} rests on. */
    public Proof cycleProof() {
        return guarded(() -> {
            PuzzleRun run = run();
            run.cycle();
            return new Proof(run.proof());
        });
    }

    /** Looks for a picture in one tail and one period, and keeps up to {@code top} candidates. */
    public Search find(int top) {
        return search(Optional.empty(), top);
    }

    /** Looks for a picture in a range, and keeps up to {@code top} candidates. */
    public Search find(Steps range, int top) {
        return search(Optional.of(range), top);
    }

    private Search search(Optional<Steps> range, int top) {
        if (top < 1) {
            throw new InputException("the number of candidates must be at least 1, not " + top);
        }
        return guarded(() -> run().searchPictures(
                        Optional.empty(),
                        frames -> range.isPresent()
                                ? PictureSearch.within(frames, range.get(), top)
                                : PictureSearch.all(frames, top, setup.notes)));
    }

    /** Returns the frame detector's score at each step of a range. */
    public double[] scores(Steps range) {
        return guarded(() -> run().pictures(Optional.empty(), frames -> PictureSearch.scores(frames, range)));
    }

    /** Allows the whole timeout again from now, for a caller that serves one request after another. */
    public void restartTimeout() {
        clock.restart();
    }

    private PuzzleRun run() {
        return new PuzzleRun(parsed());
    }

    private ParsedPuzzle parsed() {
        return parsed(common);
    }

    /** Statics may have changed since an instance was used: by another one's parse, or by the program that calls rho. */
    private ParsedPuzzle parsed(Optional<String> question) {
        if (isSpent) {
            forget();
            tries.reset();
        }
        ParsedPuzzle puzzle = instances.get(question);
        if (puzzle == null) {
            puzzle = tries.parse(question);
        } else if (puzzle.equals(latest) && puzzle.checks.wasChangedFromOutside()) {
            tries.acceptChanges();
            puzzle = parsedAgain(question, puzzle);
        } else if (!puzzle.equals(latest) && !puzzle.checks.isIntact()) {
            puzzle = parsedAgain(question, puzzle);
        }
        instances.put(question, puzzle);
        latest = puzzle;
        return puzzle;
    }

    private ParsedPuzzle parsedAgain(Optional<String> question, ParsedPuzzle old) {
        try {
            return tries.parse(question);
        } catch (InputException e) {
            return old; // A puzzle that was given as an object may have no second instance.
        }
    }

    /** Where fields are part of the state, a question may read or set them before it asks anything. It finds them at step 0. */
    private ParsedPuzzle forAQuestion(Optional<String> parsedFor) {
        isSpent = parsed(parsedFor).keeper.turns().hasBegun();
        ParsedPuzzle puzzle = parsed(parsedFor);
        isSpent = puzzle.keeper.hasFields();
        lastAnswer = null;
        return puzzle;
    }

    private <T> T guarded(Supplier<T> work) {
        clock.resume();
        try {
            return Context.within(
                    setup.puzzle.loader(),
                    () -> tries.untilDone(
                            () -> andALook(work),
                            () -> instances.values().forEach(ParsedPuzzle::lookAfterAFailure),
                            this::forget));
        } catch (OutOfMemoryError e) {
            forget();
            throw new NoAnswerException(
                    String.format(Locale.ROOT, "out of memory after %,d steps", clock.steps()), Remedy.LARGER_HEAP);
        } catch (Throwable e) {
            throw placed(Guard.named(e));
        } finally {
            clock.pause();
        }
    }

    private <T> T andALook(Supplier<T> work) {
        T result = work.get();
        if (latest != null) {
            latest.checks.lookBeforeLeaving();
        }
        return result;
    }

    /** A broken contract has no line to blame, so the failure at least names the file. */
    private RhoException placed(RhoException failure) {
        return failure instanceof PluginException e && e.place().isEmpty()
                ? new PluginException(
                        setup.puzzle.source(), e.reason(), e, e.remedies().toArray(Remedy[]::new))
                : failure;
    }
}
