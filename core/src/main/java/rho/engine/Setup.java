package rho.engine;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.internal.input.Source;
import rho.spi.Detector;
import rho.spi.InputException;
import rho.spi.Problem;

/** A run that is being prepared. Each setter returns this object. Of several inputs, the last one counts. */
public final class Setup {
    final Rho rho;
    final Plugin puzzle;
    final Map<String, String> settings = new LinkedHashMap<>();

    @Nullable
    Source source;

    /** The name of the example that is the input; an empty name means the first. */
    @Nullable
    String example;

    @Nullable
    String question;

    /** The detectors that were chosen, of which the last of each kind counts. */
    final List<Plugin> chosen = new ArrayList<>();

    Consumer<String> notes = note -> {};
    Consumer<Answer> guesses = guess -> {};
    Consumer<Answer> withdrawals = guess -> {};
    boolean takesGuesses;
    private Duration timeout = Duration.ofSeconds(60);
    private LongConsumer progress = steps -> {};
    private LongSupplier nanoTime = System::nanoTime;

    Setup(Rho rho, Plugin puzzle) {
        this.rho = rho;
        this.puzzle = puzzle;
    }

    /** Takes a text as the input. */
    public Setup text(String text) {
        return input(Source.of("input", text), null);
    }

    /** Reads a file as the input. */
    public Setup file(Path file) {
        return input(Source.of(file), null);
    }

    /** Takes a stream as the input, under a name for errors. It is read when the puzzle asks, and is not closed. */
    public Setup stream(String name, InputStream stream) {
        return input(Source.of(name, stream), null);
    }

    /** Takes the puzzle's first example as the input, with its parameters. */
    public Setup example() {
        return example("");
    }

    /** Takes one of the puzzle's examples as the input, with its parameters. */
    public Setup example(String name) {
        return input(null, name);
    }

    private Setup input(@Nullable Source source, @Nullable String example) {
        this.source = source;
        this.example = example;
        return this;
    }

    /** Sets a parameter of the puzzle or of a chosen detector. */
    public Setup set(String name, String value) {
        settings.put(name, value);
        return this;
    }

    /** Chooses one question. It is then the only one, and its rules hold for values, frames, the loop and pictures. */
    public Setup question(String name) {
        this.question = name;
        return this;
    }

    /** Chooses a cycle or frame detector by its name, or by its {@code .java} file, in place of the default of its kind. */
    public Setup detector(String nameOrPath) {
        chosen.add(rho.detector(nameOrPath));
        return this;
    }

    /** Chooses a detector object. */
    public Setup detector(Detector detector) {
        chosen.add(Plugin.of(() -> detector));
        return this;
    }

    /**
     * Bounds all the work from {@link #start} on; the default is a minute. The time between two calls does not count.
     * The time is checked between steps, so a plugin that is stuck inside one is not stopped.
     */
    public Setup timeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new InputException("a timeout must be more than zero");
        }
        this.timeout = timeout;
        return this;
    }

    /**
     * Takes a value that follows from a pattern in the first values, as {@linkplain rho.spi.Evidence#OBSERVED observed},
     * wherever a short search has given no exact one.
     */
    public Setup guess() {
        takesGuesses = true;
        return this;
    }

    /**
     * Receives a guess at a value that seems out of reach, or at a period, which has no step. The exact search goes on. The first line of the guess's proof is the pattern in words, and the last names the model that would prove it.
     */
    public Setup onGuess(Consumer<Answer> guesses) {
        this.guesses = guesses;
        return this;
    }

    /** Receives a guess that {@link #onGuess} was given, once a later step has refuted it. */
    public Setup onWithdrawal(Consumer<Answer> withdrawals) {
        this.withdrawals = withdrawals;
        return this;
    }

    /** Receives what the puzzle has to say about its input. By default that is dropped. */
    public Setup onNote(Consumer<String> notes) {
        this.notes = notes;
        return this;
    }

    /** Receives the number of steps run so far, often, on the thread that does the work. */
    public Setup onProgress(LongConsumer progress) {
        this.progress = progress;
        return this;
    }

    /**
     * Parses the input, and runs no step yet.
     *
     * @throws rho.spi.RhoException if the input or a parameter is wrong, or the plugin fails
     */
    public Simulation start() {
        return new Simulation(copy());
    }

    /**
     * Runs the puzzle's examples, and looks for the usual mistakes on them and on the input, if one was given. In a
     * test: {@code assertEquals(List.of(), Rho.load().puzzle(Mine::new).check())}.
     */
    public List<Problem> check() {
        return new PuzzleCheck(copy()).problems();
    }

    Source source() {
        return source == null ? Source.missing() : source;
    }

    /** Tests bring their own time, so that they need not wait. */
    Setup timeFrom(LongSupplier source) {
        nanoTime = source;
        return this;
    }

    Clock newClock() {
        return new Clock(timeout, progress, nanoTime);
    }

    /** This setup without its notes, which have been shown once. */
    Setup quiet() {
        return copy().onNote(note -> {});
    }

    /** A quiet setup for an example. The user's parameters and question are meant for the user's input. */
    Setup onExample(String name) {
        Setup bundled = quiet().example(name);
        bundled.settings.clear();
        bundled.question = null;
        bundled.takesGuesses = false;
        return bundled;
    }

    /** Returns a setup like this one, to be changed on its own. */
    public Setup copy() {
        Setup copy = new Setup(rho, puzzle)
                .input(source, example)
                .timeout(timeout)
                .onNote(notes)
                .onProgress(progress)
                .timeFrom(nanoTime);
        copy.question = question;
        copy.guesses = guesses;
        copy.withdrawals = withdrawals;
        copy.takesGuesses = takesGuesses;
        copy.settings.putAll(settings);
        copy.chosen.addAll(chosen);
        return copy;
    }
}
