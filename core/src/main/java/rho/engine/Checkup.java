package rho.engine;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import rho.internal.check.Counters;
import rho.internal.check.Mistake;
import rho.internal.check.Purity;
import rho.internal.check.Shortcuts;
import rho.internal.cycle.Clock;
import rho.spi.PluginException;
import rho.spi.RhoException;

/** Runs a puzzle's examples, and the checks for the usual mistakes on each input that there is. */
final class Checkup {
    /** How long a check may follow a run that need not ever repeat. */
    private static final Duration BRIEF = Duration.ofSeconds(2);

    private final Setup setup;
    private final List<Problem> problems = new ArrayList<>();
    private final Set<String> mended = new LinkedHashSet<>();
    private boolean beyondStepOne;

    Checkup(Setup setup) {
        this.setup = setup;
    }

    List<Problem> problems() {
        Description puzzle;
        try {
            puzzle = setup.puzzle.describe();
        } catch (PluginException e) {
            return List.of(new Problem(String.valueOf(e.getMessage()), "mend the class or its declare method"));
        }
        for (Description.Example example : puzzle.examples()) {
            Setup bundled = setup.copy().example(example.name()).onNote(note -> {});
            bundled.settings.clear(); // The user's parameters are meant for the user's input.
            String where = "example '" + example.name() + "'";
            if (inspect(where, bundled)) {
                example.answers()
                        .forEach((question, expected) -> compare(
                                where + ", " + question,
                                expected,
                                () -> bundled.start().answer(question)));
                example.values()
                        .forEach((step, expected) -> compare(
                                where + ", step " + step,
                                expected,
                                () -> bundled.start().value(step)));
            }
        }
        if (setup.source != null) {
            setup.start(); // A wrong input is the user's error, not a problem of the plugin.
            inspect(setup.source.name(), setup.copy().onNote(note -> {}));
        } else if (puzzle.examples().isEmpty()) {
            problems.add(
                    new Problem("there is no example and no input to check", "declare spec.example, or give a file"));
        }
        boolean derived = !puzzle.structure().equals("plain");
        if (derived && !beyondStepOne && (problems.isEmpty() || !claimsAnything(puzzle))) {
            problems.add(new Problem(
                    "this " + puzzle.structure()
                            + " puzzle has no example with a known answer beyond step 1, and a wrong"
                            + " model agrees with its own step",
                    "add spec.example(text).value(step, expected) with a value from the puzzle's statement"));
        }
        return List.copyOf(problems);
    }

    private static boolean claimsAnything(Description puzzle) {
        return puzzle.examples().stream()
                .anyMatch(example -> !example.answers().isEmpty()
                        || example.values().keySet().stream().anyMatch(step -> step.compareTo(BigInteger.ONE) > 0));
    }

    /** Returns whether the input is sound enough to ask for answers, which a mistake could keep from ever coming. */
    private boolean inspect(String where, Setup run) {
        try {
            List<Mistake> mistakes = Guard.call(run.puzzle.loader(), () -> mistakes(run));
            for (Mistake mistake : mistakes) {
                if (mended.add(mistake.mend())) {
                    problems.add(new Problem(where + ": " + mistake.fault(), mistake.mend()));
                }
            }
            return mistakes.isEmpty();
        } catch (RhoException e) {
            problems.add(new Problem(
                    where + ": " + e.getMessage(), "mend what the message names, in the plugin or the input"));
            return false;
        }
    }

    private static List<Mistake> mistakes(Setup run) {
        Clock clock = new Clock(run.timeout, run.progress);
        Supplier<Course> fresh = () -> new Course(run, Map.of(), clock);
        Supplier<Course> brief = () -> new Course(run, Map.of(), new Clock(BRIEF, run.progress));
        List<Mistake> mistakes =
                new ArrayList<>(Purity.check(fresh.get().subject(), fresh.get().subject()));
        if (mistakes.isEmpty()) {
            Shortcuts.check(brief.get().subject(), brief.get().orbit).ifPresent(mistakes::add);
            Counters.check(brief.get().subject(), brief.get().orbit).ifPresent(mistakes::add);
        }
        return mistakes;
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
                        "compare the first steps with the puzzle's statement: run it with --example --steps 0..3"));
            }
        } catch (RhoException e) {
            problems.add(new Problem(where + ": " + e.getMessage(), "mend the question, or the example's answer"));
        }
    }
}
