package rho.life;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rho.spi.InputException;
import rho.spi.PatternFile;

/** Finds Golly's rule files: at the end of the pattern's own file, beside it, or in the folder that the user names. */
record RuleFiles(PatternFile pattern, Optional<Path> patternPath, Optional<Path> folder) {
    private static final int MOST_BYTES = 64 << 20;
    private static final Pattern FILE_NAME = Pattern.compile("[\\p{L}\\p{N}_+-][\\p{L}\\p{N}_+.-]*");

    /**
     * The first table or tree under a name. A file without either only gives some rule its colours. Throws InputException if
     * the one that it finds is damaged.
     */
    Optional<Transitions> read(String name) {
        if (folder.isPresent() && !Files.isDirectory(folder.get())) {
            throw new InputException(folder.get().toString(), "no such folder");
        }
        return named(name)
                .map(RuleFiles::firstTableOrTree)
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** What to throw if {@link #read} has found nothing, and the name is in no notation either. */
    RuntimeException whyNotFound(String name) {
        Optional<List<RuleLine>> withoutRules = named(name).findFirst();
        if (withoutRules.isPresent()) {
            return withoutRules.get().get(0).error("this rule file has no section @TABLE or @TREE");
        } else if (name.endsWith(".rule")) {
            return new IllegalArgumentException(
                    "give a rule file's name without .rule, and its folder as -p rules=FOLDER");
        } else if (!FILE_NAME.matcher(name).matches()) {
            return new IllegalArgumentException(
                    "expected a rule such as B3/S23, B2-a/S12 or 345/2/4, or the name of a rule file");
        }
        List<String> places = new ArrayList<>();
        patternPath.ifPresent(path -> places.add(" beside the pattern"));
        folder.ifPresent(path -> places.add(" in " + path));
        return new IllegalArgumentException("it is in no notation that rho knows, and there is no file " + name
                + ".rule" + String.join(" or", places)
                + (folder.isPresent() ? "" : "; if you have one, name its folder, as in -p rules=."));
    }

    /** The lines of each rule file of that name, the nearest first. */
    private Stream<List<RuleLine>> named(String name) {
        String file = name + ".rule";
        Stream<Path> paths = FILE_NAME.matcher(name).matches()
                ? Stream.concat(
                        patternPath.map(path -> path.resolveSibling(file)).stream(),
                        folder.map(path -> path.resolve(file)).stream())
                : Stream.empty();
        return Stream.concat(
                Stream.of(atTheEnd(name)).filter(lines -> !lines.isEmpty()),
                paths.filter(Files::isRegularFile).map(RuleFiles::lines));
    }

    private List<RuleLine> atTheEnd(String name) {
        List<String> texts = pattern.lines();
        return IntStream.range(0, texts.size())
                .dropWhile(at -> !texts.get(at).contains("@RULE"))
                .mapToObj(at -> RuleLine.of(texts.get(at), cause -> pattern.error(at, cause)))
                .dropWhile(line -> !String.join(" ", line.words()).equalsIgnoreCase("@RULE " + name))
                .toList();
    }

    /** There is always at least one. */
    private static List<RuleLine> lines(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new InputException(file.toString(), "too large: the limit for a rule file is 64 MiB");
            }
            List<String> texts =
                    (new String(Files.readAllBytes(file), UTF_8) + "\n").lines().toList();
            return IntStream.range(0, texts.size())
                    .mapToObj(at ->
                            RuleLine.of(texts.get(at), cause -> new InputException(file + ":" + (at + 1), cause)))
                    .toList();
        } catch (IOException e) {
            throw new InputException(file.toString(), "cannot be read: " + e.getMessage());
        }
    }

    /** The other sections have colours, icons and prose. */
    private static Optional<Transitions> firstTableOrTree(List<RuleLine> lines) {
        for (int at = 0; at < lines.size(); at++) {
            RuleLine heading = lines.get(at);
            if (heading.text().equals("@TABLE") || heading.text().equals("@TREE")) {
                List<RuleLine> section = lines.subList(at + 1, lines.size()).stream()
                        .takeWhile(line -> !line.text().matches("(@[A-Z]|```).*"))
                        .filter(line -> !line.text().isEmpty())
                        .toList();
                return Optional.of(
                        heading.text().equals("@TABLE")
                                ? TableReader.read(heading, section)
                                : RuleTree.read(heading, section));
            }
        }
        return Optional.empty();
    }
}
