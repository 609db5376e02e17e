package rho.life;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rho.spi.InputException;
import rho.spi.PatternFile;

/** Finds Golly's rule files: at the end of the pattern's own text, beside its file, or in the folder that the user names. */
record RuleFiles(PatternFile pattern, Optional<Path> patternPath, Optional<Path> folder) {
    /** In a macrocell file, the lines of its own rule are comments, so that Golly still opens it. */
    static final String COMMENT = "#C ";

    /**
     * The first table or tree under a name. A file without either only gives some rule its colours. Throws InputException if
     * the one that it finds is damaged.
     */
    Optional<Transitions> read(String name) {
        if (folder.isPresent() && !Files.isDirectory(folder.get())) {
            throw new InputException(folder.get().toString(), "no such folder");
        }
        return named(name).flatMap(file -> file.transitions().stream()).findFirst();
    }

    /** The first section of colours under a name. The rules whose names start alike, up to a hyphen, may share one. */
    List<RuleLine> colours(String name) {
        return Stream.of(name, name.replaceFirst("-[^-]*$", "-shared"))
                .distinct()
                .flatMap(this::named)
                .flatMap(file -> file.section("@COLORS").stream())
                .findFirst()
                .orElse(List.of());
    }

    /** What to throw if {@link #read} has found nothing, and the name is in no notation either. */
    RuntimeException whyNotFound(String name) {
        Optional<RuleFile> withoutRules = named(name).findFirst();
        if (withoutRules.isPresent()) {
            return withoutRules.get().lines().get(0).error("this rule file has no section @TABLE or @TREE");
        } else if (name.endsWith(".rule")) {
            return new IllegalArgumentException(
                    "give a rule file's name without .rule, and its folder as -p rules=FOLDER");
        } else if (name.isEmpty() || name.contains("/") || name.contains(",")) {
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

    /** Each rule file of that name, the nearest first. */
    private Stream<RuleFile> named(String name) {
        return Stream.concat(
                atTheEnd(name).stream(),
                paths(withoutSlashes(name) + ".rule")
                        .filter(Files::isRegularFile)
                        .map(this::load));
    }

    /** This also keeps a name from leading out of its folder. */
    private static String withoutSlashes(String name) {
        return name.replaceAll("[/\\\\]", "_");
    }

    private Stream<Path> paths(String file) {
        try {
            return Stream.of(patternPath.map(path -> path.resolveSibling(file)), folder.map(path -> path.resolve(file)))
                    .flatMap(Optional::stream);
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }

    private RuleFile load(Path file) {
        List<String> texts = pattern.linesOf(file);
        return new RuleFile(IntStream.range(0, texts.size())
                .mapToObj(at -> RuleLine.of(texts.get(at), cause -> new InputException(file + ":" + (at + 1), cause)))
                .toList());
    }

    /** The pattern's own rule of that name. */
    Optional<RuleFile> atTheEnd(String name) {
        List<String> texts = pattern.lines();
        Pattern heading = Pattern.compile(
                "(?i)(" + COMMENT + ")?\\h*@RULE\\h+" + Pattern.quote(withoutSlashes(name)) + "(\\h.*)?");
        return IntStream.range(0, texts.size())
                .filter(at -> texts.get(at).contains("@")
                        && heading.matcher(withoutSlashes(texts.get(at))).matches())
                .boxed()
                .findFirst()
                .map(first -> {
                    String prefix = texts.get(first).startsWith(COMMENT) ? "^" + COMMENT : "^";
                    return new RuleFile(IntStream.range(first, texts.size())
                            .mapToObj(at -> RuleLine.of(
                                    texts.get(at).replaceFirst(prefix, ""), cause -> pattern.error(at, cause)))
                            .toList());
                });
    }
}
