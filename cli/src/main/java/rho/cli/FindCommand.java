package rho.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.inject.Inject;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import rho.engine.Search;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.spi.Evidence;
import rho.spi.Steps;

/** {@code rho find}: the step of a picture, and the picture. */
final class FindCommand implements Command {
    private static final int DEFAULT_CANDIDATES = 3;

    private final Options options;
    private final Setups setups;
    private final Demands demands;
    private final Output output;

    @Inject
    FindCommand(Options options, Setups setups, Demands demands, Output output) {
        this.options = options;
        this.setups = setups;
        this.demands = demands;
        this.output = output;
    }

    @Override
    public int run() {
        Optional<Steps> range = options.one(Flag.STEPS).map(Steps::parseRange);
        int top = options.integer(Flag.TOP, 1, 10_000).orElse(DEFAULT_CANDIDATES);
        Simulation simulation = setups.start();
        Search search = range.isPresent() ? simulation.find(range.get(), top) : simulation.find(top);
        Optional<Search.Hit> first = search.hits().stream().findFirst();
        first.ifPresent(hit -> demands.accept(hit.step().toString(), Evidence.OBSERVED));
        if (options.has(Flag.JSON)) {
            printJson(simulation, search);
        } else if (first.isPresent()) {
            printText(search, simulation.frame(first.get().step()));
        }
        if (first.isEmpty()) {
            output.error("no frame stands clear of the rest under the detector " + search.detector()
                    + (search.candidates().isEmpty() ? "; it gave no frame a score" : "; the best candidates:"));
            list(search, output::aside);
            return Cli.NO_ANSWER;
        }
        return demands.status();
    }

    private void printText(Search search, Grid frame) {
        Search.Hit hit = search.hits().get(0);
        output.line(hit.step() + "\n" + (options.has(Flag.FRAME) ? frame.toString() : Sketch.of(frame)));
        if (options.has(Flag.TOP)) {
            list(search, output::line);
        }
        output.aside("(observed: " + search.detector() + " scores " + rounded(hit.score()) + ")");
        int later = search.hits().size() - 1;
        if (later > 0) {
            output.note("later hits: " + later + ", the next at step "
                    + search.hits().get(1).step());
        }
    }

    private static void list(Search search, Consumer<String> lines) {
        for (Search.Hit candidate : search.candidates()) {
            lines.accept("  step " + candidate.step() + ": score " + rounded(candidate.score())
                    + (search.hits().contains(candidate) ? " (hit)" : ""));
        }
    }

    private static String rounded(double score) {
        return BigDecimal.valueOf(score)
                .round(new MathContext(6))
                .stripTrailingZeros()
                .toPlainString();
    }

    private void printJson(Simulation simulation, Search search) {
        Optional<String> frame = search.hits().stream()
                .findFirst()
                .filter(hit -> options.has(Flag.FRAME))
                .map(hit -> simulation.frame(hit.step()).toString());
        output.json()
                .add(json -> {
                    json.writeStringField("puzzle", simulation.name());
                    json.writeStringField("detector", search.detector());
                    write(json, "hits", search.hits());
                    write(json, "candidates", search.candidates());
                    json.writeStringField("evidence", Evidence.OBSERVED.toString());
                    if (frame.isPresent()) {
                        json.writeStringField("frame", frame.get());
                    }
                })
                .close();
    }

    private static void write(JsonGenerator json, String name, List<Search.Hit> hits) throws IOException {
        json.writeArrayFieldStart(name);
        for (Search.Hit hit : hits) {
            json.writeStartObject();
            json.writeStringField("step", hit.step().toString());
            json.writeNumberField("score", hit.score());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
