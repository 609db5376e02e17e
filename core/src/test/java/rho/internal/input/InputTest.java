package rho.internal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.spi.Input;
import rho.spi.InputException;

class InputTest {
    private static Input of(byte[] bytes) {
        return new TextInput(Source.of("in", new ByteArrayInputStream(bytes)), Map.of(), Map.of(), note -> {});
    }

    private static Input of(String text) {
        return of(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a 1\n\nb -2",
                "a 1\r\n\r\nb -2\r\n",
                "a 1\r\rb -2\r",
                "\uFEFFa 1\n\nb -2\n",
                "\n \n\ta 1\n\n\tb -2\n\n",
                "a 1 \n \nb -2\t",
                "\u00A0a\u00A01\n\n\u00A0b\u202F−2\u00A0",
                "a 1\n\nb –2\n"
            })
    void everyWayOfSavingGivesTheSameText(String saved) {
        for (String charset : List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM", "X-UTF-32BE-BOM")) {
            assertThat(of(saved.getBytes(Charset.forName(charset))).text()).isEqualTo("a 1\n\nb -2");
        }
    }

    @Test
    void verbatimKeepsWhiteSpace() {
        assertThat(of("\r\n a \r\n\r\n").verbatim().lines()).containsExactly("", " a ", "");
    }

    @Test
    void anErrorNamesThePlaceInTheFileAsSaved() {
        Input input = of("\r\n\r\n  ab\r\n  😀\u0007d\r\n");
        assertThat(input.error(1, 2, "'\u0007'")).hasMessage("in:4:4: 'U+0007'");
        assertThat(input.error(5, "bad")).hasMessage("in:4:4: bad");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ' | ';                                      in: the input is empty
            Puzzle inputs differ by user. Please log in; in:1:1: this is a "please log in" reply
            <!DOCTYPE html>|<p>1</p>;                   in:1:1: this is an HTML page
            1|2 é;                                      in:2:3: not valid UTF-8
            1|x=9223372036854775808;                    in:2:3: this integer does not fit in 64 bits
            3 1.5;                                      in:1:3: expected an integer, but this number has a decimal point
            none;                                       in:1:1: expected integers
            """)
    void whatCannotBeReadIsNamed(String text, String message) {
        assertThatThrownBy(
                        () -> of(text.replace('|', '\n').getBytes(ISO_8859_1)).longs())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "404: Not Found",
                "404 Not Found\n",
                "404 page not found",
                "400 Bad Request",
                "401 - Unauthorized: Access is denied",
                "429: Too Many Requests\nFor more on scraping, see the terms.",
                "500 Internal Server Error\n\nPlease try again in 30 seconds.",
                "502 BAD GATEWAY",
                "503\nService Unavailable",
                "Error 403 (Forbidden)",
                "HTTP Error 504: Gateway Timeout",
                "HTTP/2 404\r\ncontent-length: 9\r\n",
                "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n17",
                "<h1>404 Not Found</h1>",
                "<!-- 1 -->\n<!DOCTYPE html>",
                "<?xml version=\"1.0\"?>\n<Error><Code>NoSuchKey</Code></Error>",
                "{\"message\":\"Not Found\",\"status\":\"404\"}",
                "{\n  \"error\": {\n    \"code\": 403\n  }\n}",
                "{\"statusCode\": 500}",
                "```\n404: Not Found\n```"
            })
    void aWebServersReplyIsRefused(String reply) {
        assertThatThrownBy(() -> of(reply).longs())
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.reason()).contains("web server"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<h1>\nab c",
                "404: Not Found",
                "{\\rtf",
                "please log in",
                "version https://git-lfs.github.com/spec/v1"
            })
    void whatLooksLikeAWrongFileIsDataOnlyVerbatim(String text) {
        assertThatThrownBy(() -> of(text).text()).hasMessageStartingWith("in:1:1: this is a");
        assertThat(of(text).verbatim().text()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "404",
                "404: 4 101\n500: 5 100",
                "404 -> ab\nnot ab -> cd",
                "404 players; last marble is worth 500 points",
                "forbidden",
                "Forbidden",
                "Not found",
                "Bad Request",
                "Access denied.",
                "Internal Server Error\n\nThe end",
                "404 Elves",
                "{\"message\":\"Not Found\"}",
                "Forbidden cells: 3,4",
                "code 404\ncode 17",
                "{\"a\":[404,\"red\"],\"error\":null,\"code\":500}",
                "{\"message\":\"add these\",\"numbers\":[1,2]}",
                "<x=404, y=500>",
                "<a>,<b>",
                "&a -> b\n&lt;",
                "~~~~\n.#..\n~~~~",
                "~~~\n~.#.\n~~~",
                "```\n1`2\n```",
                "```123\n456\n```",
                "`a`b`"
            })
    void anInputThatOnlyResemblesAMishapIsKept(String text) {
        assertThat(of(text).text()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ```|ab|cd|```;                   in:3:2
            ```text|ab|cd|```|;              in:3:2
            '|  ``` c99||    ab|    cd|  ```'; in:5:6
            ````|ab|cd||`````;               in:3:2
            ~~~|ab|cd|~~~;                   in:3:2
            """)
    void aMarkdownFenceGoesAndErrorsKeepTheirPlace(String pasted, String place) {
        Input input = of(pasted.replace("|", "\r\n"));
        assertThat(input.lines()).containsExactly("ab", "cd");
        assertThat(input.error(1, 1, "bad").place()).contains(place);
    }

    @Test
    void backticksAroundOneLineGoAndAnEmptyFenceIsAnEmptyInput() {
        assertThat(of("```><>```").text()).isEqualTo("><>");
        assertThat(of("`><x`").error(2, "bad").place()).contains("in:1:4");
        assertThatThrownBy(() -> of("```\n```").text()).hasMessage("in: the input is empty");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 &gt;&lt;", "1 &#62; 2", "1 &#x3E;>", "1 &amp;gt;"})
    void htmlEscapesAreNamedUnlessTheTextIsReadVerbatim(String text) {
        assertThatThrownBy(() -> of(text).longs()).hasMessageStartingWith("in:1:3: this input is HTML-escaped");
        assertThat(of(text).verbatim().text()).isEqualTo(text);
    }

    @Test
    void aBinaryFileAFolderAndAMissingFileAreNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> of(new byte[] {1, 2, 3, 4, 0, 0}).text()).hasMessageContaining("binary file");
        assertThatThrownBy(() -> of(new byte[] {80, 75, 3, 4, 0, 0}).text()).hasMessageContaining("unpack it");
        assertThatThrownBy(() -> of(new byte[] {31, -117, 8, 0}).text()).hasMessageContaining("unpack it");
        assertThatThrownBy(() -> of("a 1".getBytes(StandardCharsets.UTF_16LE)).text())
                .hasMessageContaining("UTF-16 without a byte-order mark");
        assertThatThrownBy(() -> Source.of(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> Source.of(folder.resolve("gone"))).isInstanceOfSatisfying(InputException.class, e -> {
            assertThat(e.place()).contains(folder.resolve("gone").toString());
            assertThat(e.reason()).isEqualTo("no such file");
        });
    }

    @Test
    void integersAreReadByLineAndAHyphenBetweenDigitsIsNoSign() {
        assertThat(of("1-3 x=-4\n\n007").longsByLine())
                .containsExactly(new long[] {1, 3, -4}, new long[0], new long[] {7});
    }

    @Test
    void tokensAndGridsSkipNothing() {
        assertThat(of("a1, b2\nc3").tokens("[a-z]\\d")).map(MatchResult::group).containsExactly("a1", "b2", "c3");
        assertThatThrownBy(() -> of("a1,?").tokens("[a-z]\\d")).hasMessageStartingWith("in:1:4: cannot read '?'");
        assertThat(of(" .#\n#.").grid(".#")).hasToString(".#\n#.");
        assertThatThrownBy(() -> of(".#\n#x").grid(".#")).hasMessageStartingWith("in:2:2: expected one of .#");
        assertThatThrownBy(() -> of("abc\nd").grid()).hasMessageStartingWith("in:2:2: this row has 1 cells");
    }

    @Property(seed = "9")
    void printedIntegersAreReadBack(@ForAll @Size(min = 1) long[] numbers) {
        assertThat(of(Arrays.toString(numbers)).longs()).containsExactly(numbers);
        assertThat(of("X = " + numbers[0]).records("x=#")).containsExactly(new long[] {numbers[0]});
    }

    @Property(seed = "10", tries = 1000)
    void anyBytesGiveAValueOrAnInputError(
            @ForAll byte[] bytes, @ForAll @Chars({'1', '-', '+', '.', ' ', '\n', '\t', '−', 'x'}) String text) {
        List<Consumer<Input>> readers = List.of(
                Input::longs,
                Input::longsByLine,
                Input::grid,
                in -> in.grid("1."),
                in -> in.records("# #"),
                in -> in.tokens("x?"));
        for (Consumer<Input> reader : readers) {
            for (byte[] content : List.of(bytes, text.getBytes(UTF_8))) {
                Throwable thrown = catchThrowable(() -> reader.accept(of(content)));
                assertThat(thrown == null || thrown instanceof InputException)
                        .as("%s", thrown)
                        .isTrue();
            }
        }
    }
}
