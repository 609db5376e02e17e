package rho.internal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.grid.BirthSurvival;
import rho.grid.Plane;
import rho.grid.Size;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.PatternFile;

class PatternTest {
    private final List<String> notes = new ArrayList<>();

    /** A bar stands for a line feed. */
    private PatternFile read(String text) {
        return new TextInput(Source.of("in", text.replace('|', '\n')), Map.of(), Map.of(), notes::add).pattern();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        .*$|4 0 0 0 2; in:3:1: this is square 2, and it may hold only earlier squares, not number 2
        .*$|5 0 0 0 1; in:3:1: a square of level 5 holds squares of level 4, but square 1 has level 3
        .*$|4 0 0 1; in:3:1: expected a level and the numbers of four squares
        ........*$; in:2:9: expected up to 8 rows of up to 8 cells
        1 0 0 2 0; in:2:1: this cell is in state 2
        999999 0 0 0 0; in:2:1: a square's level is from 1 to 100,000
        .*$|4 0 0 0 1|*$; in:4:1: the file is cut short
        """)
    void aDamagedMacrocellFileIsRefusedWithItsLine(String squares, String message) {
        assertThatThrownBy(() -> read("[M2]|" + squares).plane(".#")).hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @CsvSource({"bo$2bo, in:2:7", "bo$2bo$, in:2:8", "bo$bo$|o, in:3:2", "'', in:1:1"})
    void runsThatEndBeforeTheyFillTheHeadersSizeAreCutShort(String runs, String place) {
        assertThatThrownBy(() -> read("x = 3, y = 3|" + runs).plane(".#"))
                .hasMessageStartingWith(place + ": the file is cut short");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 1, y = 1, rule = MAPHmlphg==|o!",
                "x=1,y=1,rule=MAPHmlphg==,z=1|o!",
                "x = 1, y = 1, rule = MAPHmlphg== z = 1|o!",
                "#rMAPHmlphg==|o!",
                "#R MAPHmlphg==|o!"
            })
    void aRuleMayHoldEqualsSigns(String text) {
        assertThat(read(text).ruleName()).contains("MAPHmlphg==");
    }

    @Test
    void runsOfManyStatesNeedNoHeader() {
        assertThat(read("2A$|.B!").plane(".#+")).hasToString("##\n.+");
        assertThat(read("A$|.A").plane(".A$")).hasToString("A$\n.A");
    }

    @Test
    void whatIsLeftOutOfAPasteIsNotLeftOutInSilence() {
        assertThat(read("x = 1, y = 1, rules = B2/S|o!|x = 2, y = 1|2o!").rule())
                .contains(BirthSurvival.parse("B2/S"));
        read("x = 1, y = 1|o!|x = 2, y = 1|2o!").plane(".#");
        assertThat(notes).containsExactly("the file holds more than one pattern, and only the first is read");
    }

    @Test
    void aSmallMacrocellFileMayHoldVeryManyCells() {
        StringBuilder text = new StringBuilder("[M2] (golly 2.0)|#R B3/S23|**$**$");
        for (int level = 4; level <= 43; level++) {
            text.append("|").append(level).append((" " + (level - 3)).repeat(4));
        }
        assertThat(read(text.toString()).plane(".#").count())
                .isEqualTo(BigInteger.valueOf(4).pow(41));
    }

    @Test
    void aPlaneIsSavedAsGollyWritesIt() {
        Plane glider = read("#CXRLE Pos=-1,2|x = 3, y = 3|bo$2bo$3o!").placed(".#", new Size(0, 0));
        assertThat(glider.toRle(".#", "B3/S23")).isEqualTo("#CXRLE Pos=-1,2\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!");
        assertThat(read(glider.toMacrocell(".#", "B3/S23")).plane(".#")).isEqualTo(glider);
        assertThat(read("[M2]|1 0 0 0 2").plane(".#+").at(0, 1)).isEqualTo('+');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 3, y = 3, rule = B3/S23|bo$2bo$3o!",
                "#N Glider\r\n#C x = 9, y = 9!\r\n\r\nx=3,y=3\r\nbo$\r\n2bo$3o!\r\n",
                "#CXRLE Pos=-1,-1|X = 0, Y = 0, Rule = 23/3,\rb o $ 2\rbo$|#C between|3|o! 4o, by R. Guy|x = 1",
                "  x = 3, y = 3|  .A$2.x$3A!",
                "bo$2bo$3o!",
                "#R pentomino|#C page?a=1&amp;b=2|x = 3, y = 3, rule = B3/S23, alpha = 90|bo$2bo$3o$2!",
                "x = 3, y = 3, h = 1, rule = B3/23 Conway|bo$2bo$3o!|#r 23/36",
                "#D No version.|#P -1 -1|.*|..*|***",
                "#C No header.|3$5bo$6bo$4b3o2$!",
                "!Name: Glider|!|.O|..O|OOO",
                ".*.|..*|***|",
                ".#.|    ..#|    ###",
                " █|  █|███",
                "#Life 1.05|#D A glider.|#N|#P -1 -1|.*|..*|#P -1 1|***",
                "#Life 1.05|#P|.*||..*|***",
                "#life 1.06|0 -1|1 0|-1 1|0\t1|1 1|1 1"
            })
    void everyFormatGivesTheSameGlider(String text) {
        assertThat(read(text).writtenFor("B3/S23").plane(".#")).hasToString(".#.\n..#\n###");
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 1, y = 1|#r 23/36|o!",
                "#r\t23/36|x = 1, y = 1|o!",
                "#r23/36|o!",
                "#R B36/S23 HighLife|o!",
                "x = 1, y = 1, rule = 36/S23|o!",
                "x = 1, y = 1, rule = B36 / S23, z = 1|o!"
            })
    void aRuleIsFoundWhereverItIsWritten(String text) {
        assertThat(read(text).rule()).contains(BirthSurvival.parse("B36/S23"));
    }

    @Test
    void aBadByteIsRefusedOnlyWhereItIsData() {
        Function<String, Input> latin = text -> new TextInput(
                Source.of("in", new ByteArrayInputStream(text.getBytes(ISO_8859_1))), Map.of(), Map.of(), notes::add);
        assertThat(latin.apply("#O Zoë\n3o!").pattern().plane(".#")).hasToString("###");
        assertThatThrownBy(() -> latin.apply("x = 3, y = 1\n3oë!").pattern().plane(".#"))
                .hasMessageContaining("in:2:3");
        assertThatThrownBy(latin.apply("#O Zoë\n3o!")::text).hasMessageContaining("not valid UTF-8");
    }

    @Test
    void aFileThatIsNamedGzIsUnpackedUpToTheLimit(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("in.rle.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write("3o!".getBytes(ISO_8859_1));
        }
        assertThat(Source.of(file).text()).isEqualTo("3o!");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(new byte[(64 << 20) + 1]);
        }
        assertThatThrownBy(() -> Source.of(file)).hasMessageContaining("too large");
        Files.writeString(file, "3o!");
        assertThatThrownBy(() -> Source.of(file)).hasMessageContaining("Not in GZIP format");
    }

    @Test
    void spacesThatMayBeCellsAreNotTakenForAMargin() {
        assertThatThrownBy(() -> read("O.O| O.|OOO").plane(".#"))
                .hasMessageContaining("in:2:1")
                .hasMessageContaining("indented");
    }

    @Test
    void underB0AnOddGenerationIsStoredInverted() {
        Plane odd = read("#CXRLE Gen=1|x = 3, y = 1, rule = B03/S23|obo!").plane(".#");
        assertThat(List.of(odd.background(), odd.at(0, 0), odd.at(1, 0)))
                .containsExactly((int) '#', (int) '.', (int) '#');
        assertThat(read("#CXRLE Gen=12|x = 3, y = 1, rule = B03/S23|obo!")
                        .plane(".#")
                        .background())
                .isEqualTo('.');
    }

    @Test
    void underB0AndS8EveryGenerationIsStoredInverted() {
        Plane plane = read("x = 3, y = 1, rule = B03/S238|obo!").plane(".#");
        assertThat(List.of(plane.background(), plane.at(0, 0), plane.at(1, 0)))
                .containsExactly((int) '#', (int) '.', (int) '#');
        assertThat(read(plane.toRle(".#", "B03/S238")).plane(".#")).isEqualTo(plane);
    }

    @Test
    void aBlankLineOfADrawingIsARowAndItsFirstRowIsNoComment() {
        assertThat(read("##||#").plane(".#")).hasToString("##\n..\n#.");
        assertThat(read("!|OO||O").plane(".#")).hasToString("##\n..\n#.");
    }

    @Test
    void aDrawingThatMayBeTwoSectionsIsNoted() {
        assertThat(read("#.||.#").plane(".#").count()).isEqualTo(2);
        assertThat(notes).isEmpty();
        assertThat(read("#.##.#||#.|.#").plane(".#").count()).isEqualTo(6);
        assertThat(notes).singleElement().asString().contains("one drawing");
    }

    @Test
    void sectionsAreReadAloneAndKeepTheirPlaceInTheFile() {
        String text = "\n  1 2\n \n\n  #.\n  .#\n\n  .?\n";
        List<Input> sections = new TextInput(Source.of("in", text), Map.of(), Map.of(), notes::add).sections();
        assertThat(sections).map(section -> section.verbatim().text()).containsExactly("1 2", "#.\n.#", ".?");
        assertThat(sections.get(0).longs()).containsExactly(1, 2);
        assertThat(sections.get(1).pattern().plane(".#")).hasToString("#.\n.#");
        assertThatThrownBy(() -> sections.get(2).grid(".#")).hasMessageStartingWith("in:8:4: ");
    }

    @Test
    void aCountMayBeWrappedAndAFarCellCostsNothing() {
        assertThat(read("x = 0, y = 0|1|2o!").plane(".#").count()).isEqualTo(12);
        assertThat(read("x = 0, y = 0|o2000000000$2000000000bo!").plane(".#").at(2_000_000_000, 2_000_000_000))
                .isEqualTo('#');
    }

    @Test
    void furtherStatesBecomeFurtherTiles() {
        assertThat(read("x = 3, y = 1, rule = WireWorld|AB.2C!")
                        .writtenFor("wireworld")
                        .plane(".Ht#"))
                .hasToString("Ht.##");
        assertThat(read("Ht.##").plane(".Ht#")).hasToString("Ht.##");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 1, y = 1, rule = B36/S23|o!",
                "x = 1, y = 1, rule = b63s32|o!",
                "x = 1, y = 1, rule = S23/B36|o!",
                "x = 1, y = 1, rule = 23/36|o!",
                "#r 23/36|x = 1, y = 1|o!",
                "#r 23/3|#R -4 7|x = 1, y = 1, rule = B36 / S23|o!",
                "#Life 1.05|#R 23/36|#P 0 0|*",
                "!Rule: B36/S23|O"
            })
    void aRuleIsReadInEveryNotation(String text) {
        assertThat(read(text).rule())
                .hasValueSatisfying(rule -> assertThat(rule).hasToString("B36/S23"));
        assertThatThrownBy(() -> read(text).writtenFor("Life"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("this pattern is for the rule");
    }

    @Test
    void aRuleMayLackBirthOrSurvivalAndAFileMayLackARule() {
        assertThat(BirthSurvival.parse("B234")).hasToString("B234/S");
        assertThat(BirthSurvival.parse("/2")).isEqualTo(BirthSurvival.parse("b2/s"));
        assertThat(read("x = 1, y = 1|o!").rule()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WireWorld",
                "LifeHistory",
                "B3/S23:T48,48",
                "23/3/3",
                "B2-a/S12",
                "B2/S34H",
                "B2/S23V",
                "B39/S23",
                "W22",
                "30",
                "R5,C2,S33-57,B34-45"
            })
    void anotherKindOfRuleIsRefusedByName(String rule) {
        assertThatThrownBy(() -> read("x = 1, y = 1, rule = " + rule + "|o!").rule())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("in:1:22: the rule " + rule + " is not supported");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "\"#MCell 4.20|#L 3?\"; in:2:3: expected a run such as 3A",
                "\"#Life 1.07|0 0\"; in:1:1: the format Life 1.07 is not supported",
                "\"#Life 1.06|0 0|1\"; in:3:1: expected an x and a y",
                "\"#Life 1.06|0 3000000000\"; in:2:1: the pattern is too large",
                "\"#Life 1.05|#P 0 0|.*O\"; in:3:3: expected . or *, found 'O'",
                "x = 1|o!; in:1:1: expected a header",
                "x = 1, y = 1|99999999999999o!; in:2:10: this run is too long",
                "x = 1, y = 1|bo2000000000o!; in:2:3: the pattern is too large",
                "x = 1, y = 1|2000000000b2000000000bo!; in:2:23: the pattern is too large",
                "x = 1, y = 1|o0b!; in:2:2: expected a run such as 3o, 12b or $, found '0'",
                "x = 1, y = 1|o3?; in:2:3: expected a run such as 3o, 12b or $, found '?'",
                "x = 1, y = 1|o$12; in:2:5: expected a run such as 3o, 12b or $, found the end of the file",
                "x = 1, y = 1|AB!; in:2:2: this cell is in state 2",
                "x = 1, y = 1|2pA!; in:2:1: this cell is in state 25",
                ".O|X.; in:2:1: expected a pattern in RLE",
                ". O .|O . O; in:1:2: expected a pattern in RLE"
            })
    void aBadFileIsRefusedWithItsPlaceAndCause(String text, String message) {
        assertThatThrownBy(() -> read(text).plane(".#"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aMissingEndAndASavedGenerationAreNoted() {
        assertThat(read("#CXRLE Pos=0,0 Gen=120|x = 3, y = 1|3o").plane(".#")).hasToString("###");
        assertThat(notes)
                .hasSize(2)
                .anyMatch(note -> note.contains("step 0"))
                .anyMatch(note -> note.contains("cut short"));
    }
}
