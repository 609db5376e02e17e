package rho.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import rho.internal.check.ShortcutChecks;
import rho.internal.check.SideBySide;
import rho.internal.cycle.ProofNode;
import rho.internal.model.Models;
import rho.internal.purity.Mistakes;
import rho.spi.OutOfTimeException;
import rho.spi.PluginException;
import rho.spi.Problem;
import rho.spi.RhoException;

/** Runs a puzzle's examples, and the checks for the usual mistakes on each input that there is. */
final class PuzzleCheck {

    /** Each move is made this many times, in turn with the others. */
    private static final int ROUNDS_OF_MOVES = 16;

    private final Setup setup;
    private final List<Problem> problems = new ArrayList<>();
    private final Set<String> mended = new LinkedHashSet<>();
    private boolean beyondStepOne;

    PuzzleCheck(Setup setup) {
        this.setup = setup;
    }

    List<Problem> problems() {
        Description puzzle;
        try {
            puzzle = setup.puzzle.describe();
        } catch (PluginException e) {
            return List.of(new Problem(String.valueOf(e.getMessage()), "mend the class or its declare method"));
        }
        puzzle.examples().forEach(this::check);
        if (setup.source != null) {
            setup.start(); // A wrong input is the user's error, not a problem of the plugin.
            inspect(setup.source().name(), setup.quiet());
        } else if (puzzle.examples().isEmpty()) {
            problems.add(
                    new Problem("there is no example and no input to check", "declare spec.example, or give a file"));
        }
        boolean derived = Models.derivesStep(puzzle.structure());
        if (derived && !beyondStepOne && (problems.isEmpty() || !claimsAnything(puzzle))) {
            problems.add(new Problem(
                    "this puzzle has no example with a known answer beyond step 1, and a wrong model agrees with its"
                            + " own step",
                    "add spec.example(text).value(step, expected) with a value from the puzzle's statement"));
        }
        return List.copyOf(problems);
    }

    private void check(Description.Example example) {
        Setup bundled = setup.onExample(example.name());
        String where = "example '" + example.name() + "'";
        if (inspect(where, bundled)) {
            example.answers()
                    .forEach((question, expected) ->
                            compare(where + ", " + question, expected, () -> new Simulation(bundled).answer(question)));
            example.values()
                    .forEach((step, expected) ->
                            compare(where + ", step " + step, expected, () -> new Simulation(bundled).value(step)));
        }
    }

    private static boolean claimsAnything(Description puzzle) {
        return puzzle.examples().stream()
                .anyMatch(example -> !example.answers().isEmpty()
                        || example.values().keySet().stream().anyMatch(step -> step.compareTo(BigInteger.ONE) > 0));
    }

    /** Returns whether the input is sound enough to ask for answers, which a mistake could keep from ever coming. */
    private boolean inspect(String where, Setup run) {
        try {
            List<Problem> mistakes = Guard.call(run.puzzle.loader(), () -> mistakes(run));
            for (Problem mistake : mistakes) {
                if (mended.add(mistake.mend())) {
                    problems.add(new Problem(where + ": " + mistake.fault(), mistake.mend()));
                }
            }
            return mistakes.isEmpty();
        } catch (OutOfTimeException e) {
            throw e; // A verdict must not depend on the machine's speed, so there is none.
        } catch (RhoException e) {
            problems.add(new Problem(
                    where + ": " + e.getMessage(), "mend what the message names, in the plugin or the input"));
            return false;
        }
    }

    /** Checks the common rules, and those of each question that has its own. */
    private static List<Problem> mistakes(Setup run) {
        Tries tries = new Tries(run, run.newClock());
        List<ParsedPuzzle> used = new ArrayList<>();
        Function<Optional<String>, ParsedPuzzle> parser = question -> {
            used.add(tries.parse(question));
            return used.get(used.size() - 1);
        };
        return tries.untilDone(
                () -> rulesOf(parser.apply(Optional.ofNullable(run.question)), run).stream()
                        .flatMap(question -> mistake(() -> parser.apply(question)).stream())
                        .toList(),
                () -> used.forEach(ParsedPuzzle::lookAfterAFailure),
                used::clear);
    }

    private static Set<Optional<String>> rulesOf(ParsedPuzzle common, Setup run) {
        Set<Optional<String>> all = new LinkedHashSet<>(List.of(Optional.ofNullable(run.question)));
        if (run.question == null) {
            common.example().map(example -> example.answers().keySet()).orElse(common.declared.questionNames()).stream()
                    .filter(common.declared.questionNames()::contains)
                    .forEach(question -> all.add(common.parsedFor(question)));
        }
        return all;
    }

    private static Optional<Problem> mistake(Supplier<ParsedPuzzle> parser) {
        Optional<Problem> mistake = sideBySide(parser.get(), parser.get()).or(() -> inShortcuts(parser.get()));
        if (mistake.isEmpty()) {
            play(parser.get());
        }
        return mistake;
    }

    private static Optional<Problem> sideBySide(ParsedPuzzle one, ParsedPuzzle twin) {
        try (CheckedOrbit run = one.orbits.lease();
                CheckedOrbit same = twin.orbits.lease()) {
            OptionalLong step = SideBySide.firstDifference(one.plain, run.orbit.walk(), twin.plain, same.orbit.walk());
            twin.hidden.look();
            if (step.isPresent()) {
                return twin.hidden
                        .mistake()
                        .or(() -> Optional.of(Mistakes.notDeterministic(Math.max(0, step.getAsLong() - 1))));
            }
            twin.checks.vetLast(
                    ProofNode.steps(BigInteger.ZERO),
                    same.orbit,
                    same.orbit.walk().walked());
            return Optional.empty();
        }
    }

    private static Optional<Problem> inShortcuts(ParsedPuzzle puzzle) {
        try (CheckedOrbit run = puzzle.orbits.lease()) {
            Optional<Problem> mistake = ShortcutChecks.mistake(puzzle.plain, run.orbit);
            puzzle.hidden.look();
            return mistake;
        }
    }

    /** A game tests each move as it makes it, and throws what it finds. */
    private static void play(ParsedPuzzle puzzle) {
        List<String> moves = new ArrayList<>();
        for (int round = 0; round < ROUNDS_OF_MOVES; round++) {
            puzzle.declared.moves().forEach(move -> moves.add(move.name()));
        }
        if (!moves.isEmpty()) {
            new Game(puzzle, BigInteger.ZERO).value(moves);
        }
    }

    private void compare(String where, String expected, Supplier<Answer> ask) {
        try {
            Answer answer = ask.get();
            beyondStepOne |= answer.step()
                    .map(step -> step.compareTo(BigInteger.ONE) > 0)
                    .orElse(true);
            if (!answer.text().equals(expected)) {
                String gap = expected.contains("\n") ? "\n" : " ";
                problems.add(new Problem(
                        where + ": expected" + gap + expected + gap + "but got" + gap + answer.text(),
                        "compare the example's first few steps with the puzzle's statement"));
            }
        } catch (RhoException e) {
            problems.add(new Problem(where + ": " + e.getMessage(), "mend the question, or the example's answer"));
        }
    }
}
