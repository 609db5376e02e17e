package rho.cli.report;

import java.util.ArrayList;
import java.util.List;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.engine.Answer;
import rho.spi.Remedy;
import rho.spi.RhoException;

/** Words a failure's remedies in terms of the command line, and leaves out those that do not fit the command. */
public final class Advice {
    private final Options options;

    public Advice(Options options) {
        this.options = options;
    }

    /** The failure's message, followed by what to try. */
    public String explain(RhoException failure) {
        List<String> tips = new ArrayList<>();
        for (Remedy remedy : failure.remedies()) {
            String tip = words(remedy);
            if (!tip.isEmpty() && !tips.contains(tip)) {
                tips.add(tip);
            }
        }
        String message = String.valueOf(failure.getMessage());
        String joint = message.endsWith("?") ? " Or try " : "; try ";
        return tips.isEmpty() ? message : message + joint + String.join(", or ", tips);
    }

    /** Is empty for a remedy that does not fit. */
    private String words(Remedy remedy) {
        return switch (remedy) {
            case LONGER_TIMEOUT -> "a longer --timeout";
            case LARGER_HEAP -> "a larger heap (RHO_JAVA_OPTS=-Xmx8g)";
            case FEWER_STEPS -> options.has(Flag.STEPS) ? "a shorter range of --steps" : "";
            case GIVE_RANGE -> options.isFor("find") ? "a range, with --steps A..B" : "'rho find' with --steps A..B";
            case WATCH_VALUES -> mayWatchValues() ? "--detector repeats, for an observed answer" : "";
            case GUESS -> mayGuess() ? "--guess, which takes the guess as an observed answer" : "";
            case CHOOSE_DETECTOR -> takes(Flag.DETECTOR) ? "choosing it with --detector" : "";
            case LIST_CANDIDATES -> options.isFor("find") ? "" : "'rho find', which lists the best candidates";
            case CHECK_PLUGIN -> options.isFor("check") ? "" : "'rho check'";
            case GIVE_INPUT -> "giving a file or --text, piping one in, or --example";
            case LIST_PLUGINS -> "'rho list', which shows the plugins that failed to load";
        };
    }

    /** Tells whether adding {@code --guess} to the command could give it an answer. */
    public boolean mayGuess() {
        return takes(Flag.GUESS)
                && !options.isFor("view")
                && !options.has(Flag.SUM)
                && !options.has(Flag.STRICT)
                && !options.has(Flag.GUESS);
    }

    /** The note on a guess that comes while the exact search goes on. */
    public static String offer(Answer guess) {
        List<String> lines = guess.proof().lines();
        return "a guess" + about(guess) + " is " + guess.text() + ", since " + lines.get(0) + "\n  "
                + lines.get(lines.size() - 1) + "\n  --guess takes it, as observed; the search for a proof goes on";
    }

    public static String withdrawal(Answer guess) {
        return "the guess" + about(guess) + ", " + guess.text() + ", is withdrawn: a later step does not fit it";
    }

    private static String about(Answer guess) {
        return guess.step()
                .map(at -> " for step " + EvidenceLines.shortened(at))
                .orElse(" at the period");
    }

    private boolean mayWatchValues() {
        return (options.isFor("run") || options.isFor("cycle"))
                && takesObserved()
                && !options.all(Flag.DETECTOR).contains("repeats");
    }

    /** An observed answer has a value and no frame. */
    private boolean takesObserved() {
        return !options.has(Flag.SUM) && !options.has(Flag.STRICT) && !options.has(Flag.FRAME);
    }

    private boolean takes(Flag flag) {
        return options.command().flags().contains(flag);
    }
}
