package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A plugin that follows the last release's manual gets the answers that it got there. */
class LastReleaseTest {
    private static final Path FOLDER = Path.of("src/test/resources/rho/cli/last-release");

    /** The places in the JSON that are compared. Keys may be added, and scores may change. */
    private static final Pattern COMPARED =
            Pattern.compile("(/results/\\d+)?/(value|evidence)|/(start|period|gain)|/hits/\\d+/step");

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
    void aPluginAnswersAsItDid(String command, String expected) throws IOException {
        String[] sides = command.split(" < ", 2);
        String[] args = Stream.of((sides[0] + " --json").split(" "))
                .map(arg -> arg.endsWith(".java") ? FOLDER.resolve(arg).toString() : arg)
                .toArray(String[]::new);
        Shell.Result result = Shell.piped(sides.length > 1 ? sides[1] : "", Map.of(), args);
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(answers(result.out())).isEqualTo(expected);
    }

    private static String answers(String output) throws IOException {
        StringJoiner answers = new StringJoiner("; ");
        try (JsonParser json = new JsonFactory().createParser(output)) {
            while (json.nextToken() != null) {
                String place = json.getParsingContext().pathAsPointer().toString();
                if (json.currentToken().isScalarValue()
                        && COMPARED.matcher(place).matches()) {
                    answers.add(json.currentName() + " " + json.getText().replace('\n', '/'));
                }
            }
        }
        return answers.toString();
    }
}
