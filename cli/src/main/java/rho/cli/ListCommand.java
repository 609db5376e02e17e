package rho.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import rho.engine.LoadFailure;
import rho.engine.Plugin;
import rho.engine.Rho;
import rho.spi.RhoException;

/** {@code rho list}: every plugin and where it came from, and every one that failed and why. */
final class ListCommand implements Command {
    private record Entry(Plugin plugin, String about) {}

    private final Rho rho;
    private final Options options;
    private final Output output;

    @Inject
    ListCommand(Rho rho, Options options, Output output) {
        this.rho = rho;
        this.options = options;
        this.output = output;
    }

    @Override
    public int run() {
        List<LoadFailure> failures = new ArrayList<>(rho.failures());
        List<Entry> puzzles = describe(rho.puzzles(), failures);
        List<Entry> detectors = describe(rho.detectors(), failures);
        if (options.has(Flag.JSON)) {
            output.json()
                    .add(json -> {
                        write(json, "puzzles", puzzles);
                        write(json, "detectors", detectors);
                        json.writeArrayFieldStart("failed");
                        for (LoadFailure failure : failures) {
                            json.writeStartObject();
                            json.writeStringField("source", failure.source());
                            json.writeStringField("reason", failure.reason());
                            json.writeEndObject();
                        }
                    })
                    .close();
            return Cli.ANSWERED;
        }
        print("Puzzles", puzzles, Plugin.Kind.PUZZLE);
        print("\nCycle detectors", detectors, Plugin.Kind.CYCLE_DETECTOR);
        print("\nFrame detectors", detectors, Plugin.Kind.FRAME_DETECTOR);
        if (!failures.isEmpty()) {
            output.line("\nFailed");
            failures.forEach(failure -> output.line("  " + failure.toString().replace("\n", "\n    ")));
        }
        return Cli.ANSWERED;
    }

    /** A plugin whose declaration fails cannot run, so it counts as failed. */
    private static List<Entry> describe(Map<String, Plugin> plugins, List<LoadFailure> failures) {
        List<Entry> entries = new ArrayList<>();
        for (Plugin plugin : plugins.values()) {
            try {
                entries.add(new Entry(plugin, plugin.describe().about()));
            } catch (RhoException e) {
                failures.add(new LoadFailure(plugin.source(), String.valueOf(e.getMessage())));
            }
        }
        return entries;
    }

    private void print(String title, List<Entry> entries, Plugin.Kind kind) {
        output.line(title);
        for (Entry entry : entries) {
            if (entry.plugin().kind() == kind) {
                String about = entry.about().isEmpty() ? "" : entry.about() + " ";
                output.line(String.format(
                        Locale.ROOT,
                        "  %-11s %s[%s]",
                        entry.plugin(),
                        about,
                        entry.plugin().source()));
            }
        }
    }

    private static void write(JsonGenerator json, String name, List<Entry> entries) throws IOException {
        json.writeArrayFieldStart(name);
        for (Entry entry : entries) {
            json.writeStartObject();
            json.writeStringField("name", entry.plugin().name());
            json.writeStringField("kind", entry.plugin().kind().toString());
            json.writeStringField("about", entry.about());
            json.writeStringField("source", entry.plugin().source());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
