package rho.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.engine.Simulation;

/** Files as people have them. The expected populations are those of bgolly 3.3. */
class GollyFilesTest {
    private static final Rho RHO = Rho.load();
    private static final String SOUP = "oobooooo$obbobbob$obbooboo$obooobbb$oboobobb$bbbobboo$booboboo$boobobbb!";

    private static final String EMBERS = """
            @TABLE
            n_states:3
            neighborhood:vonNeumann
            symmetries:rotate4
            var hot={1}
            0,hot,0,0,0,1
            1,0,0,0,0,2
            2,1,0,0,0,0
            """;

    @TempDir
    private Path folder;

    private Setup soup(String rule) {
        return RHO.puzzle("life")
                .text("x = 8, y = 8, rule = " + rule + "\n" + SOUP)
                .set("rules", folder.toString());
    }

    private static String ninth(Setup setup) {
        return setup.start().value(9).text();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n_states|N_States
            @TABLE|@table
            var|VAR
            {1}|{1]
            symmetries:rotate4|symmetries:none~symmetries:rotate4
            0,0,2|0,0,2, 1 more {
            2,1,0,0,0,0|210000;
            """)
    void aTableIsReadAsLooselyAsGollyReadsIt(String plain, String loose) throws IOException {
        Files.writeString(folder.resolve("Embers.rule"), EMBERS.replace(plain, loose.replace('~', '\n')));
        assertThat(ninth(soup("Embers"))).isEqualTo("329");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"Fire&Ash, Fire&Ash", "It's(hot), It's(hot)", "Fire/Ash, Fire_Ash"})
    void aNameMayHoldAnySign(String name, String file) throws IOException {
        Files.writeString(folder.resolve(file + ".rule"), EMBERS, StandardCharsets.UTF_16);
        assertThat(ninth(soup(name))).isEqualTo("329");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rle", "macrocell"})
    void aSavedPatternTakesItsOwnRuleAlong(String format) {
        String saved = RHO.puzzle("life")
                .text("x = 8, y = 8, rule = Embers\n" + SOUP + "\n@RULE Embers\n" + EMBERS)
                .set("value", format)
                .start()
                .value(4)
                .text();
        assertThat(RHO.puzzle("life").text(saved).start().value(5).text()).isEqualTo("329");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = -8, y = -8", "#R http://example.org/soup\nx = 8, y = 8"})
    void anOddHeaderDoesNoHarm(String header) {
        assertThat(ninth(RHO.puzzle("life").text(header + "\n" + SOUP))).isEqualTo("20");
    }

    @Test
    void anMcellBoardIsABoundedGridWithThePatternInItsMiddle() {
        String glider = "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 8x6\n#WRAP 1\n#L .A$..\n#L C$3A";
        assertThat(RHO.puzzle("life")
                        .text(glider)
                        .set("value", "rle")
                        .start()
                        .value(0)
                        .text())
                .isEqualTo("#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = 23/3:T8,6\nbo$2bo$3o!");
        assertThatThrownBy(() -> RHO.puzzle("life")
                        .text(glider.replace("GAME Life", "GAME Vote"))
                        .start())
                .hasMessageContaining("input:2:1: of MCell's games");
    }

    @Test
    void aHistoryRuleKeepsItsRecord() {
        assertThat(ninth(soup("LifeHistory"))).isEqualTo("73");
        Simulation marked = RHO.puzzle("life")
                .text("x = 9, y = 3, rule = B3/S23History\n.D$ECA3.3AF!")
                .start();
        assertThat(marked.frame(BigInteger.ONE).toString()).isEqualTo(".3.....#..\n432...2#26\n.#.....#..");
    }

    @Test
    void aFileOfColoursColoursTheRuleOfItsName() throws IOException {
        Files.writeString(
                folder.resolve("23_3_4.rule"), "@RULE 23_3_4\n@colors\n255 0 0  0 0 255 a fade\n0 1 2 3\n9 9 9 9");
        assertThat(soup("23/3/4").start().colours())
                .isEqualTo(Map.of('.', 0x010203, '#', 0xFF0000, '2', 0x800080, '3', 0x0000FF));
    }

    @Test
    void aShipThatMovesAtEveryStepNeverEnds() {
        assertThatThrownBy(RHO.puzzle("life")
                        .text("x = 4, y = 2, rule = B2/S\nb2o$o2bo!")
                        .start()::end)
                .hasMessageContaining("never ends (proved)");
    }
}
