package rho.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.grid.Grid;
import rho.grid.Size;
import rho.spi.InputException;

class SlideInputTest {
    private static final Rho RHO = Rho.load();

    private static Setup slide(String text) {
        return RHO.puzzle("slide").text(text);
    }

    @ParameterizedTest
    @CsvSource({
        "'ab|cd|ef|', 'ab |cd |ef ', true",
        "'|a b|cd ||', 'a b|cd ', false",
        "'|| a|bc|', '    |    | a  |bc  ', true",
        "'a ||b ', 'a |  |b ', true",
        "'é😀|ß ', 'é😀|ß ', false"
    })
    void rowsArePaddedToASquareUnlessTheyKeptTheirTrailingSpaces(String text, String grid, boolean noted) {
        List<String> notes = new ArrayList<>();
        assertThat(slide(text.replace('|', '\n'))
                        .onNote(notes::add)
                        .start()
                        .value(0)
                        .text())
                .isEqualTo(grid.replace('|', '\n'));
        assertThat(notes).hasSize(noted ? 1 : 0);
    }

    @Test
    void aMarkdownFenceIsTilesUnlessItHoldsAList() {
        assertThat(slide("```json\n['a ', ' b']\n```\n").start().value(1).text())
                .isEqualTo("['ab', '  ']");
        List<String> notes = new ArrayList<>();
        assertThat(slide("```\n  a\n```").onNote(notes::add).start().value(1).text())
                .isEqualTo("```\n``a\n  `");
        assertThat(notes).singleElement().asString().contains("Markdown fence");
    }

    @ParameterizedTest
    @CsvSource({"<h1>|ab c, 4x2", "````|<h1>|````, 4x3", "````|&lt;|````, 4x3"})
    void aBoardMayLookLikeAWebPage(String rows, String size) {
        String board = rows.replace('|', '\n');
        assertThat(slide(board).set("size", size).start().value(0).text()).isEqualTo(board);
    }

    @Test
    void aListInGivesAListOut() {
        assertThat(slide("[\n \"\\u0061 \",\n ' \\'',\n]").start().value(1).text())
                .isEqualTo("['a\\'', '  ']");
        assertThat(slide("'a ', ' b'").start().value(1).text()).isEqualTo("['ab', '  ']");
        assertThat(slide("['\n' ").set("format", "lines").start().value(0).text())
                .isEqualTo("['\n' ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            ab|c\td;       order; URDL; input:2:2: a tab
            a\u00A0b;      order; URDL; input:1:2: 'U+00A0' is invisible
            ['ab', 'c;     order; URDL; input:1:10: expected a closing quote
            abc;           size;  2x2;  input:1:3: this tile lies outside size=2x2
            a;             order; DLRU; parameter order=DLRU: the order must alternate
            a;             start; 4;    parameter start=4
            a;             size;  9000x9000; a grid of 9000x9000 is too large
            """)
    void whatIsWrongIsRefusedAtItsPlace(String text, String name, String value, String message) {
        assertThatThrownBy(() -> slide(text.replace('|', '\n')).set(name, value).start())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    @Property(seed = "3")
    void aPrintedListParsesToTheSameGrid(
            @ForAll @Chars({' ', 'a', '\'', '"', '\\', ',', ']', 'é'}) @StringLength(16) String cells,
            @ForAll @IntRange(min = 1, max = 4) int side) {
        Grid grid = Grid.of(new Size(side, side), ' ', (x, y) -> cells.charAt(4 * y + x));
        assertThat(slide(QuotedList.print(grid)).start().frame(BigInteger.ZERO)).isEqualTo(grid);
    }

    @Property(seed = "4", tries = 1000)
    void anyInputGivesAnAnswerOrAnInputError(
            @ForAll byte[] bytes,
            @ForAll @Chars({' ', '\n', '\'', '"', '\\', ',', ']', 'x', 'U', '0', 'O', '.', '#'}) @StringLength(max = 14)
                    String text) {
        for (String puzzle : List.of("slide", "dish")) {
            for (Setup setup : List.of(
                    RHO.puzzle(puzzle).text(text),
                    RHO.puzzle(puzzle).text("['" + text),
                    RHO.puzzle(puzzle).stream("bytes", new ByteArrayInputStream(bytes)))) {
                Throwable thrown = catchThrowable(() -> setup.start().value(5));
                assertThat(thrown == null || thrown instanceof InputException)
                        .as("%s", thrown)
                        .isTrue();
            }
        }
    }
}
