package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A plugin that was written for a release gets the value, the evidence and the exit status that it got there. */
class ReleasesTest {
    private static final Path FOLDER = Path.of("src/test/resources/rho/cli/releases");

    /** The places in the JSON that are compared. Keys may be added, and scores may change. */
    private static final String PINNED = "(/results/\\d+)?/(value|evidence)|/(start|period|gain)|/hits/\\d+/step";

    static Stream<Arguments> recorded() throws IOException {
        List<String> lines = Files.readAllLines(FOLDER.resolve("answers.txt")).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
        return IntStream.range(0, lines.size() / 2)
                .mapToObj(
                        i -> Arguments.of(lines.get(2 * i), lines.get(2 * i + 1).strip()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("recorded")
    void aCommandAnswersAsItsReleaseDid(String command, String expected) throws IOException {
        String[] sides = command.split(" < ", 2);
        String[] args = Stream.of((sides[0] + " --json").split(" "))
                .map(arg -> arg.endsWith(".java") ? FOLDER.resolve(arg).toString() : arg)
                .toArray(String[]::new);
        Shell.Result result = Shell.piped(sides.length > 1 ? sides[1] : "", Map.of(), args);
        assertThat(summary(result)).as(result.err()).isEqualTo(expected);
    }

    private static String summary(Shell.Result result) throws IOException {
        StringJoiner summary = new StringJoiner("; ").add("exit " + result.status());
        try (JsonParser json = new JsonFactory().createParser(result.out())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token.isScalarValue()
                        && json.getParsingContext().pathAsPointer().toString().matches(PINNED)) {
                    summary.add(json.currentName() + " " + json.getText().replace('\n', '/'));
                }
            }
        }
        return summary.toString();
    }
}
