package rho.cli.command;

import com.google.inject.Inject;
import com.google.inject.Provider;
import java.io.File;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import rho.cli.report.Advice;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.cli.terminal.Progress;
import rho.cli.terminal.StandardInput;
import rho.engine.LoadFailure;
import rho.engine.Plugin;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.engine.Simulation;
import rho.spi.InputException;

/**
 * The puzzle that the arguments name, with its detector, its parameters and its input. Nothing loads until a command
 * asks for it, so that loading runs under the timeout, and a wrong option is refused first.
 */
final class ChosenPuzzle {
    private final Options options;
    private final Provider<Rho> catalogue;
    private final Provider<Setup> puzzle;
    private final Provider<Optional<Plugin>> chosenDetector;
    private final StandardInput stdin;
    private final Output output;
    private final Progress progress;

    @Inject
    ChosenPuzzle(
            Options options,
            Provider<Rho> catalogue,
            Provider<Setup> puzzle,
            Provider<Optional<Plugin>> chosenDetector,
            StandardInput stdin,
            Output output,
            Progress progress) {
        this.options = options;
        this.catalogue = catalogue;
        this.puzzle = puzzle;
        this.chosenDetector = chosenDetector;
        this.stdin = stdin;
        this.output = output;
        this.progress = progress;
    }

    /** The plugins that it is chosen from. */
    Rho plugins() {
        return PluginWiring.load(catalogue);
    }

    List<String> detectorNames(Predicate<Plugin.Kind> wanted) {
        return plugins().detectors().values().stream()
                .filter(detector -> wanted.test(detector.kind()))
                .map(Plugin::name)
                .toList();
    }

    /** Starts a run that is asked for values or for its loop. */
    Simulation startForSteps() {
        return start(kind -> kind != Plugin.Kind.FRAME_DETECTOR);
    }

    Simulation startForPictures() {
        return start(kind -> kind == Plugin.Kind.FRAME_DETECTOR);
    }

    /** Starts a run that may have a use for any kind of detector. */
    Simulation start() {
        return start(kind -> true);
    }

    /** A detector of a kind that the command could only ignore is a misunderstanding, and is refused. */
    private Simulation start(Predicate<Plugin.Kind> useful) {
        Setup setup = PluginWiring.load(puzzle);
        boolean needsFrames = options.has(Flag.FRAME);
        Optional<Plugin> chosen = PluginWiring.load(chosenDetector);
        if (chosen.isPresent()) {
            Plugin detector = chosen.get();
            boolean scoresFrames = detector.kind() == Plugin.Kind.FRAME_DETECTOR;
            if (!useful.test(detector.kind())) {
                throw new InputException(detector + " is a " + detector.kind() + ", for 'rho "
                        + (scoresFrames ? "find" : "cycle") + "'; here choose from "
                        + String.join(", ", detectorNames(useful)));
            }
            needsFrames |= scoresFrames;
        }
        Simulation simulation = configure(setup, true).start();
        if (needsFrames) {
            simulation.frame(BigInteger.ZERO); // Refuses a puzzle without frames before anything is printed.
        }
        return simulation;
    }

    /** Standard input is read if the file is {@code -}, and also without a file if {@code pipeByDefault}. */
    Setup setup(boolean pipeByDefault) {
        return configure(PluginWiring.load(puzzle), pipeByDefault);
    }

    private Setup configure(Setup setup, boolean pipeByDefault) {
        setup.timeout(options.timeout()).onNote(output::note).onProgress(progress::reached);
        Advice advice = new Advice(options);
        if (options.has(Flag.GUESS)) {
            setup.guess();
        } else if (advice.mayGuess()) {
            setup.onGuess(guess -> output.note(Advice.offer(guess)))
                    .onWithdrawal(guess -> output.note(Advice.withdrawal(guess)));
        }
        noteDuplicates(options.operand(0));
        Optional<String> detector = options.one(Flag.DETECTOR);
        if (detector.isPresent()) {
            setup.detector(detector.get());
            noteDuplicates(detector.get());
        }
        options.one(Flag.QUESTION).ifPresent(setup::question);
        options.params().forEach(setup::set);
        progress.restart(Progress.Phase.READING);
        giveInput(setup, pipeByDefault);
        progress.enter(Progress.Phase.RUNNING);
        return setup;
    }

    private void giveInput(Setup setup, boolean pipeByDefault) {
        String file = options.operand(1);
        Optional<String> text = options.one(Flag.TEXT);
        if (text.isPresent()) {
            if (!file.isEmpty() || options.has(Flag.EXAMPLE)) {
                throw new InputException("give " + (file.isEmpty() ? "--example" : "a file")
                        + " or --text, not both; put a text with spaces in quotes");
            }
            setup.text(text.get());
        } else if (options.has(Flag.EXAMPLE)) {
            if (!file.isEmpty()) {
                throw new InputException("give a file or --example, not both; a named example is --example=NAME");
            }
            setup.example(options.one(Flag.EXAMPLE).orElse(""));
        } else if (file.equals("-") || (file.isEmpty() && pipeByDefault && !stdin.isTerminal())) {
            setup.stream("standard input", stdin.open(options.has(Flag.WATCH)));
        } else if (!file.isEmpty()) {
            refuseIfNoFileIsMeant(file);
            setup.file(Path.of(file));
        }
    }

    private void refuseIfNoFileIsMeant(String word) {
        if (new File(word).exists()) {
            return;
        }
        if (word.matches("[A-Za-z][A-Za-z0-9+.-]+://.*")) {
            throw new InputException("rho fetches nothing, so pipe the input in: curl -fsSL '" + word + "' | rho "
                    + options.command() + " " + options.operand(0) + " -");
        }
        if (word.matches("[-+]?[0-9][-+0-9eE^.,_ ]*")) {
            throw new InputException(word + ": no such file; if that is the input itself, write --text "
                    + (word.matches(".*[ ^].*") ? '"' + word + '"' : word));
        }
    }

    private void noteDuplicates(String name) {
        for (LoadFailure duplicate : plugins().duplicates(name)) {
            output.note(duplicate.reason());
        }
    }
}
