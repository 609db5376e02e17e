package rho.cli.report;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.engine.Answer;
import rho.engine.Crop;
import rho.engine.Description;
import rho.engine.LoadFailure;
import rho.engine.Plugin;
import rho.engine.Proof;
import rho.grid.Grid;
import rho.grid.Letters;
import rho.grid.Vec;
import rho.spi.Cycle;
import rho.spi.Problem;
import rho.spi.Search;

/** Prints for people. How an answer is known goes to standard error, so that a script gets the bare answer. */
public final class TextReporter implements Reporter {
    private final Options options;
    private final Output output;
    private final EvidenceLines evidence;
    private boolean afterGrid;

    public TextReporter(Options options, Output output) {
        this.options = options;
        this.output = output;
        this.evidence = new EvidenceLines(options, output);
    }

    @Override
    public void plugins(List<Listed> puzzles, List<Listed> detectors, List<LoadFailure> failures) {
        output.line(PluginText.list(puzzles, detectors, failures));
    }

    @Override
    public void description(Plugin plugin, Description description) {
        output.line(PluginText.description(plugin, description));
    }

    @Override
    public void beginAnswers(String puzzle) {}

    @Override
    public void answer(Optional<String> question, Answer answer, Optional<String> frame) {
        String value = answer.text();
        boolean lines = value.contains("\n");
        String label = question.isEmpty() ? "" : Output.printable(question.get()) + (lines ? ":\n" : ": ");
        String drawing = frame.orElse(value);
        boolean framed = !drawing.equals(value);
        output.raw(afterGrid ? "\n" : "", label, value, framed ? "\n" : "", framed ? drawing : "", "\n");
        if (options.has(Flag.EXPLAIN)) {
            explain(answer.proof());
        }
        afterGrid = lines || framed;
        if (question.isEmpty() && answer.step().isPresent()) {
            evidence.add(answer.step().get(), answer.evidence());
        } else {
            output.aside("(" + question.orElse("sum") + ": " + answer.evidence() + ")");
        }
    }

    @Override
    public void endAnswers() {
        evidence.flush();
    }

    @Override
    public void cycle(String puzzle, Cycle cycle, Proof proof, Optional<Grid> frame) {
        output.raw("start: " + cycle.start() + "\nperiod: " + cycle.period() + "\n"
                + (cycle.gain().signum() == 0 ? "" : "gain: " + cycle.gain() + "\n")
                + proof.shift().map(shift -> movement(shift, cycle.period())).orElse("")
                + (frame.isEmpty() ? "" : frame.get() + "\n"));
        if (options.has(Flag.EXPLAIN)) {
            explain(proof);
        }
        output.aside("(" + cycle.evidence() + ")");
        if (!proof.wholeStateRepeats()
                && proof.shift().isEmpty()
                && cycle.gain().signum() == 0
                && !options.has(Flag.EXPLAIN)) {
            output.note("this is the loop of a shape or of the values, and the whole state need not repeat; --explain"
                    + " says more");
        }
    }

    /** The speed is written as Life's users do: c is one cell a step, and an oblique ship's has both distances. */
    private static String movement(Vec shift, BigInteger period) {
        BigInteger longer = BigInteger.valueOf(Math.max(Math.abs(shift.x()), Math.abs(shift.y())));
        BigInteger shorter = BigInteger.valueOf(Math.min(Math.abs(shift.x()), Math.abs(shift.y())));
        BigInteger common = longer.gcd(shorter).gcd(period);
        String direction = shorter.signum() == 0 ? "orthogonal" : shorter.equals(longer) ? "diagonal" : "oblique";
        String distance = direction.equals("oblique")
                ? "(" + longer.divide(common) + "," + shorter.divide(common) + ")"
                : longer.equals(common) ? "" : longer.divide(common).toString();
        String time = period.equals(common) ? "" : "/" + period.divide(common);
        return "shift: " + shift.x() + "," + shift.y() + "\nspeed: " + distance + "c" + time + " " + direction + "\n";
    }

    private void explain(Proof proof) {
        output.line("  " + proof.toString().replace("\n", "\n  "));
    }

    @Override
    public void search(String puzzle, Search search, Optional<Grid> picture) {
        if (picture.isEmpty()) {
            return;
        }
        Search.Hit hit = search.hits().get(0);
        Grid frame = picture.get();
        output.raw(hit.step() + "\n" + (options.has(Flag.FRAME) ? frame : Sketch.of(Crop.toPicture(frame))) + "\n");
        Letters letters = Letters.read(frame);
        letters.text().ifPresent(text -> output.line("text: " + text));
        if (options.has(Flag.TOP)) {
            Candidates.lines(search).forEach(output::line);
        }
        output.aside("(observed: " + search.detector() + " scores " + Candidates.score(hit) + ")");
        letters.unknownGlyph()
                .ifPresent(glyph -> output.note("there is no text, as this letter is not known:\n" + glyph));
        int later = search.hits().size() - 1;
        if (later > 0) {
            output.note("later hits: " + later + ", the next at step "
                    + search.hits().get(1).step());
        }
    }

    @Override
    public void problems(List<Problem> problems) {
        if (problems.isEmpty()) {
            output.line("no problems found");
        }
        problems.forEach(problem -> output.line(problem.toString()));
    }
}
