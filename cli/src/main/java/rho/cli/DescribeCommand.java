package rho.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import rho.engine.Description;
import rho.engine.Plugin;
import rho.engine.Rho;
import rho.spi.Param;

/** {@code rho describe}: what one plugin declares. */
final class DescribeCommand implements Command {
    private final Rho rho;
    private final Options options;
    private final Output output;

    @Inject
    DescribeCommand(Rho rho, Options options, Output output) {
        this.rho = rho;
        this.options = options;
        this.output = output;
    }

    @Override
    public int run() {
        Plugin plugin = rho.plugin(options.operand(0));
        Description description = plugin.describe();
        if (options.has(Flag.JSON)) {
            output.json().add(json -> write(json, plugin, description)).close();
            return Cli.ANSWERED;
        }
        output.line(plugin.name() + ": a " + plugin.kind() + " from " + plugin.source());
        field("about", description.about());
        field("input", description.input());
        field("structure", description.structure());
        field("questions", String.join(", ", description.questions()));
        for (Param<?> param : description.params()) {
            String fallback =
                    param.defaultText().map(text -> " (default '" + text + "')").orElse("");
            field("parameter", param.name() + ": " + param.help() + fallback);
        }
        for (Description.Example example : description.examples()) {
            List<String> facts = new ArrayList<>(List.of("--example=" + example.name()));
            example.settings().forEach((name, value) -> facts.add("with " + name + "=" + value));
            example.answers().forEach((question, answer) -> facts.add(known(question, answer)));
            example.values().forEach((step, value) -> facts.add(known("step " + step, value)));
            field("example", String.join(", ", facts));
        }
        return Cli.ANSWERED;
    }

    private static String known(String what, String value) {
        return what + (value.contains("\n") ? " is known" : " is " + value);
    }

    private void field(String name, String text) {
        if (!text.isEmpty()) {
            output.line(String.format(Locale.ROOT, "  %-10s %s", name, text));
        }
    }

    private static void write(JsonGenerator json, Plugin plugin, Description description) throws IOException {
        json.writeStringField("name", plugin.name());
        json.writeStringField("kind", plugin.kind().toString());
        json.writeStringField("source", plugin.source());
        json.writeStringField("about", description.about());
        json.writeStringField("input", description.input());
        json.writeStringField("structure", description.structure());
        json.writeArrayFieldStart("parameters");
        for (Param<?> param : description.params()) {
            json.writeStartObject();
            json.writeStringField("name", param.name());
            json.writeStringField("help", param.help());
            if (param.defaultText().isPresent()) {
                json.writeStringField("default", param.defaultText().get());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        names(json, "questions", description.questions());
        names(
                json,
                "examples",
                description.examples().stream().map(Description.Example::name).toList());
    }

    private static void names(JsonGenerator json, String field, List<String> names) throws IOException {
        json.writeFieldName(field);
        json.writeArray(names.toArray(new String[0]), 0, names.size());
    }
}
