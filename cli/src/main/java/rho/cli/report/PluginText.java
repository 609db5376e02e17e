package rho.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import rho.cli.report.Reporter.Listed;
import rho.engine.Description;
import rho.engine.LoadFailure;
import rho.engine.Plugin;
import rho.spi.Param;

/** The lines that list plugins, and those that describe one. */
final class PluginText {
    private final List<String> lines = new ArrayList<>();

    private PluginText() {}

    static String list(List<Listed> puzzles, List<Listed> detectors, List<LoadFailure> failures) {
        PluginText text = new PluginText();
        for (Plugin.Kind kind : Plugin.Kind.values()) {
            text.section(kind, kind == Plugin.Kind.PUZZLE ? puzzles : detectors);
        }
        if (!failures.isEmpty()) {
            text.lines.add("\nFailed");
            failures.forEach(failure -> text.lines.add("  " + failure.toString().replace("\n", "\n    ")));
        }
        return String.join("\n", text.lines);
    }

    private void section(Plugin.Kind kind, List<Listed> entries) {
        String name = kind.toString();
        lines.add((lines.isEmpty() ? "" : "\n") + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "s");
        for (Listed entry : entries) {
            Plugin plugin = entry.plugin();
            if (plugin.kind() == kind) {
                String about = entry.about().isEmpty() ? "" : entry.about() + " ";
                lines.add(String.format(Locale.ROOT, "  %-11s %s[%s]", plugin, about, plugin.source()));
            }
        }
    }

    static String description(Plugin plugin, Description description) {
        PluginText text = new PluginText();
        text.lines.add(plugin.name() + ": a " + plugin.kind() + " from " + plugin.source());
        text.field("about", description.about());
        text.field("input", description.input());
        text.field("structure", description.structure());
        text.field("questions", String.join(", ", description.questions()));
        for (Param<?> param : description.params()) {
            String fallback = param.defaultText()
                    .map(value -> " (default '" + value + "')")
                    .orElse("");
            text.field("parameter", param.name() + ": " + param.help() + fallback);
        }
        for (Description.Move move : description.moves()) {
            String when = move.key().map(key -> "on the key '" + key + "'").orElse("by itself");
            text.field("move", move.name() + ": " + when);
        }
        for (Description.Example example : description.examples()) {
            List<String> facts = new ArrayList<>(List.of("--example=" + example.name()));
            example.settings().forEach((name, value) -> facts.add("with " + name + "=" + value));
            example.answers().forEach((question, answer) -> facts.add(known(question, answer)));
            example.values().forEach((step, value) -> facts.add(known("step " + step, value)));
            text.field("example", String.join(", ", facts));
        }
        return String.join("\n", text.lines);
    }

    private static String known(String what, String value) {
        return what + (value.contains("\n") ? " is known" : " is " + value);
    }

    private void field(String name, String text) {
        if (!text.isEmpty()) {
            lines.add(String.format(Locale.ROOT, "  %-10s %s", name, text));
        }
    }
}
