package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rho.cli.Shell.Result;
import rho.engine.Rho;

/** Runs what the manual shows. */
class DocsTest {
    private static final Pattern PLUGIN = Pattern.compile("```java\n(import [^`]*?public class (\\w+)[^`]*)```");
    private static final Pattern COMMAND =
            Pattern.compile("(?m)^\\$ (?:echo '(.*?)' \\| )?(?:\\./)?rho (.*)\n((?:(?!\\$ |```).*\n)*)");

    private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    @TempDir
    Path folder;

    private String page(String name) throws IOException {
        String page = Files.readString(Path.of("..", name));
        for (MatchResult plugin : PLUGIN.matcher(page).results().toList()) {
            Files.writeString(folder.resolve(plugin.group(2) + ".java"), plugin.group(1));
        }
        return page;
    }

    static List<String> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            Stream<String> manual =
                    docs.map(page -> "docs/" + page.getFileName()).filter(name -> name.endsWith(".md"));
            return Stream.concat(manual, Stream.of("README.md", "CONTRIBUTING.md", "examples/README.md"))
                    .sorted()
                    .toList();
        }
    }

    static List<String> pagesWithCommands() throws IOException {
        List<String> pages = new ArrayList<>();
        for (String name : pages()) {
            if (Files.readString(Path.of("..", name)).contains("```console")) {
                pages.add(name);
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(String name) throws IOException {
        Path page = Path.of("..", name);
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(line -> line.toLowerCase(Locale.ROOT)
                                        .replaceAll("[^a-z0-9 -]", "")
                                        .strip()
                                        .replace(' ', '-')))
                        .as(link.group())
                        .contains(link.group(2));
            }
        }
    }

    @Test
    void theIndexListsEveryExample() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../examples"))) {
            assertThat(page("examples/README.md"))
                    .contains(files.map(file -> "(" + file.getFileName() + ")")
                            .filter(link -> link.endsWith(".java)"))
                            .toList());
        }
    }

    /** A line that starts with a dollar is run, and the lines after it are its output. Evidence and errors may be left out. */
    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void everyCommandPrintsWhatThePageSays(String name) throws IOException {
        List<MatchResult> commands = COMMAND.matcher(page(name)).results().toList();
        assertThat(commands).isNotEmpty();
        for (MatchResult command : commands) {
            String[] args = command.group(2).split(" ", -1);
            for (int i = 0; i < args.length; i++) {
                boolean local = args[i].matches("\\w+\\.(java|gif|png|svg|html)") || (i == 2 && args[0].equals("new"));
                args[i] =
                        local ? folder.resolve(args[i]).toString() : args[i].replaceFirst("^examples/", "../examples/");
            }
            Result result = Shell.piped(command.group(1) == null ? "" : command.group(1), Map.of(), args);
            Map<Boolean, String> shown = command.group(3)
                    .lines()
                    .collect(Collectors.partitioningBy(
                            line -> line.matches("\\(step .*|rho: .*"),
                            Collectors.mapping(line -> line + "\n", Collectors.joining())));
            assertThat(result.status() != 0)
                    .as("%s: %s", command.group(2), result.err())
                    .isEqualTo(shown.get(true).contains("rho: "));
            assertThat(withoutFolder(result.out())).as(command.group(2)).isEqualTo(shown.get(false));
            assertThat(withoutFolder(result.err())).as(command.group(2)).contains(shown.get(true));
        }
    }

    private String withoutFolder(String output) {
        return output.replace(folder + File.separator, "").replaceAll("(?m) +$|\\r", "");
    }

    @Test
    void theLibrarysSnippetRunsWithCoreAloneOnTheClassPath() throws Exception {
        page("docs/library.md");
        String core = Path.of(Rho.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-cp", core, folder.resolve("Main.java").toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualToIgnoringNewLines("4, proved");
    }
}
