package rho.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Output;
import rho.cli.terminal.Syntax;
import rho.spi.InputException;

/** {@code rho new}: writes a plugin that runs as it stands. NAME may begin with a folder. */
record NewCommand(Options options, Output output) implements Command {
    static final Syntax SYNTAX = new Syntax("new", "puzzle|detector NAME", "Write a plugin to start from", Flag.MODEL);

    private static final String PLACEHOLDER = "$Name";

    /** Named as the factories of {@link rho.spi.Model} are. */
    private static final List<String> MODELS = List.of(
            "plain",
            "carry",
            "cells",
            "drift",
            "inPlace",
            "jump",
            "parts",
            "plane",
            "population",
            "repeat",
            "shuffle",
            "skipping",
            "window");

    @Inject
    NewCommand {}

    @Override
    public Status run() {
        String kind = options.operand(0);
        if (!kind.equals("puzzle") && !kind.equals("detector")) {
            throw new InputException("expected 'rho new puzzle NAME' or 'rho new detector NAME', not '" + kind + "'");
        }
        Path typed = Path.of(options.operand(1));
        String type = className(String.valueOf(typed.getFileName()));
        String template = template(templateName(kind));
        // A class of such a name would hide the one that the template means.
        if (Pattern.compile("\\b" + type + "\\b")
                .matcher(template.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*|\"[^\"\n]*\"", ""))
                .find()) {
            throw new InputException("the plugin uses another class named " + type + ": choose a different name");
        }
        Path file = typed.resolveSibling(type + ".java");
        try {
            writeWholeOrNotAtAll(file, template.replace(PLACEHOLDER, type));
        } catch (FileAlreadyExistsException e) {
            throw new InputException(file + " exists already, and is left as it is");
        } catch (IOException e) {
            throw new InputException(
                    file + " cannot be written: is its folder there and writable, with room on the disk?");
        }
        output.line(file.toString());
        output.aside(
                kind.equals("puzzle")
                        ? "try it: rho run " + file + " --example"
                        : "try it: rho find robots INPUT --detector " + file);
        return Status.ANSWERED;
    }

    private static void writeWholeOrNotAtAll(Path file, String text) throws IOException {
        Files.createFile(file);
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            Files.delete(file);
            throw e;
        }
    }

    private String templateName(String kind) {
        if (kind.equals("detector")) {
            if (options.has(Flag.MODEL)) {
                throw new InputException("a detector has no model: --model is for 'rho new puzzle'");
            }
            return kind;
        }
        String model = options.one(Flag.MODEL).orElse("plain");
        if (!MODELS.contains(model)) {
            throw new InputException("no model is named '" + model + "': choose from " + String.join(", ", MODELS));
        }
        return "puzzles/" + model;
    }

    private static String className(String name) {
        String stem = name.replaceFirst("\\.java$", "");
        if (!stem.matches("[A-Za-z][A-Za-z0-9_-]*")) {
            throw new InputException("'" + name + "' cannot name a class: begin with a letter, and go on with letters,"
                    + " digits and hyphens");
        }
        StringBuilder type = new StringBuilder();
        for (String word : stem.split("[-_]+", 0)) {
            type.append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
        }
        return type.toString();
    }

    private static String template(String name) {
        try (InputStream in =
                Objects.requireNonNull(NewCommand.class.getResourceAsStream("/rho/cli/" + name + ".template"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
