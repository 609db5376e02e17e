package rho.cli.report;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.engine.Answer;
import rho.engine.Description;
import rho.engine.LoadFailure;
import rho.engine.Plugin;
import rho.engine.Proof;
import rho.grid.Grid;
import rho.grid.Letters;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Param;
import rho.spi.Problem;
import rho.spi.Search;
import rho.viewer.json.Json;

/** Prints one JSON object. Its keys are promised: more may be added, and none may change. */
public final class JsonReporter implements Reporter {
    private final Options options;
    private final Output output;
    private volatile @Nullable JsonPrinter answers;

    public JsonReporter(Options options, Output output) {
        this.options = options;
        this.output = output;
    }

    @Override
    public void plugins(List<Listed> puzzles, List<Listed> detectors, List<LoadFailure> failures) {
        print(new Json()
                .objects("puzzles", puzzles, JsonReporter::plugin)
                .objects("detectors", detectors, JsonReporter::plugin)
                .objects("failed", failures, JsonReporter::failure));
    }

    private static Json plugin(Listed entry) {
        return new Json()
                .text("name", entry.plugin().name())
                .text("kind", entry.plugin().kind())
                .text("about", entry.about())
                .text("source", entry.plugin().source());
    }

    private static Json failure(LoadFailure failure) {
        return new Json().text("source", failure.source()).text("reason", failure.reason());
    }

    @Override
    public void description(Plugin plugin, Description description) {
        List<String> examples =
                description.examples().stream().map(Description.Example::name).toList();
        print(plugin(new Listed(plugin, description.about()))
                .text("input", description.input())
                .text("structure", description.structure())
                .objects("parameters", description.params(), JsonReporter::parameter)
                .texts("questions", description.questions())
                .texts("examples", examples)
                .objects("moves", description.moves(), JsonReporter::move));
    }

    private static Json move(Description.Move move) {
        return new Json().text("name", move.name()).textIfAny("key", move.key());
    }

    private static Json parameter(Param<?> param) {
        return new Json()
                .text("name", param.name())
                .text("help", param.help())
                .textIfAny("default", param.defaultText());
    }

    @Override
    public void beginAnswers(String puzzle) {
        JsonPrinter printer = new JsonPrinter(output, new Json().text("puzzle", puzzle));
        printer.beginList("results");
        answers = printer;
    }

    @Override
    public void answer(Optional<String> question, Answer answer, Optional<String> frame) {
        Json json = new Json()
                .textIfAny("name", question)
                .textIfAny("step", answer.step())
                .text("value", answer.text())
                .text("evidence", answer.evidence())
                .textIfAny("frame", frame);
        if (options.has(Flag.EXPLAIN)) {
            json.object("proof", proof(answer.proof()));
        }
        Objects.requireNonNull(answers).addToList(json);
    }

    @Override
    public void endAnswers() {
        JsonPrinter begun = answers;
        if (begun != null) {
            begun.close();
        }
    }

    @Override
    public void cycle(String puzzle, Cycle cycle, Proof proof, Optional<Grid> frame) {
        Json json = new Json()
                .text("puzzle", puzzle)
                .text("start", cycle.start())
                .text("period", cycle.period())
                .textIfAny("gain", Optional.of(cycle.gain()).filter(gain -> gain.signum() != 0))
                .text("evidence", cycle.evidence());
        proof.shift().ifPresent(shift -> json.texts("shift", List.of(shift.x(), shift.y())));
        if (options.has(Flag.EXPLAIN)) {
            json.object("proof", proof(proof));
        }
        print(json.textIfAny("frame", frame));
    }

    private static Json proof(Proof proof) {
        Json json = new Json()
                .text("kind", proof.kind())
                .text("evidence", proof.evidence())
                .flag("whole", proof.wholeStateRepeats());
        proof.figures().forEach(json::text);
        json.texts("lines", proof.lines());
        List<Proof> parts = proof.parts();
        return parts.isEmpty() ? json : json.objects("parts", parts, JsonReporter::proof);
    }

    @Override
    public void search(String puzzle, Search search, Optional<Grid> picture) {
        print(new Json()
                .text("puzzle", puzzle)
                .text("detector", search.detector())
                .objects("hits", search.hits(), JsonReporter::hit)
                .objects("candidates", search.candidates(), JsonReporter::hit)
                .text("evidence", Evidence.OBSERVED)
                .textIfAny("text", picture.map(Letters::read).flatMap(Letters::text))
                .textIfAny("frame", options.has(Flag.FRAME) ? picture : Optional.empty()));
    }

    private static Json hit(Search.Hit hit) {
        return new Json().text("step", hit.step()).number("score", hit.score());
    }

    @Override
    public void problems(List<Problem> problems) {
        print(new Json().objects("problems", problems, JsonReporter::problem));
    }

    private static Json problem(Problem problem) {
        return new Json().text("fault", problem.fault()).text("mend", problem.mend());
    }

    private void print(Json object) {
        new JsonPrinter(output, object).close();
    }
}
