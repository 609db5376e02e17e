package rho.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.engine.Simulation;
import rho.grid.Vec;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;

/** The expected populations are those of bgolly 3.3. */
class LifeTest {
    private static final Rho RHO = Rho.load();
    private static final String SOUP = "b2o2bo$2o3bo$bo2b2o$3bo$2ob3o!";

    private static final String TABLE = """
            @RULE Signal
            @TABLE
            n_states:4
            neighborhood:vonNeumann
            symmetries:rotate4
            var a={2,3}
            var b={0,1,2,3}
            var c={b}
            var d={b}
            0,1,0,0,0,2
            1,a,b,c,d,a
            a,1,b,c,d,1
            2,b,c,d,0,3
            """;

    /** A cell becomes what its left neighbour is. */
    private static final String TREE = """
            @RULE Drift
            @TREE
            num_states=2
            num_neighbors=4
            num_nodes=8
            1 0 0
            1 1 1
            2 0 0
            2 1 1
            3 2 2
            3 3 3
            4 4 5
            5 6 6
            @COLORS
            1 255 0 0
            """;

    @TempDir
    private Path folder;

    @BeforeEach
    void saveRuleFiles() throws IOException {
        Files.writeString(folder.resolve("Signal.rule"), TABLE);
        Files.writeString(folder.resolve("Drift.rule"), TREE);
    }

    private Setup life(String text) {
        return RHO.puzzle("life").text(text).set("rules", folder.toString());
    }

    private Setup soup(String rule) {
        return life("x = 6, y = 5, rule = " + rule + "\n" + SOUP);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B36/S23|19|13|27
            B2-a/S12|12|6|7
            B2ce3aiy4ijt5-q/S1e2-kn3r4wz6c7e|18|7|6
            B2/S34H|15|18|2
            B2/S013V|18|19|10
            B013468/S023|18|8|15
            B0123478/S01234678|18|21|7
            B01e2cei3ei4eit5i6c/S01e2|36|7|0
            MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA|18|21|7
            MAPRzVdKUnEbWezXZae2njqWQ|19|37|111
            MAPRzVdKUnEbWezXZae2njqWQ/3|34|73|166
            MAPHmlphg|18|19|10
            345/2/4|28|50|24
            23/34/200|27|36|56
            12/2/5H|28|66|126
            B3/S23:P7,8|18|17|9
            B2/S23:T9,7|23|18|27
            B2/S23:T9+2,7|23|18|25
            B2/S23:T9,7-3|23|17|22
            B2/S23:T0,6|17|20|32
            B2/S23:P0,6|18|22|39
            B013468/S023:T12,10|18|8|15
            Signal|34|52|117
            Signal:T9,8|34|44|47
            """)
    void eachKindOfRuleRunsAndIsSavedAsInGolly(String rule, String one, String four, String thirteen) {
        Simulation run = soup(rule).start();
        assertThat(List.of(
                        run.value(1).text(), run.value(4).text(), run.value(13).text()))
                .containsExactly(one, four, thirteen);
        for (String format : List.of("rle", "macrocell")) {
            Simulation saving = soup(rule).set("value", format).start();
            Simulation again = life(saving.value(1).text()).set("value", format).start();
            assertThat(again.value(12).text()).isEqualTo(saving.value(13).text());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Life|B3/S23
            b3s23|23/3
            S23_B3|B3/23
            S23/3|3/S23
            B2|/2
            B3/S23/2|B3/S2cekain3-
            B2/S345/C4|345/2/4
            B2-a/S12|B2cekin/S12
            B3/S23:t9|B3/S23:T9,9
            """)
    void spellingsOfOneRuleAgree(String one, String other) {
        assertThat(soup(one).start().frame(BigInteger.TWO))
                .isEqualTo(soup(other).start().frame(BigInteger.TWO));
    }

    /** Every arrangement of neighbours has exactly one letter. */
    @ParameterizedTest
    @ValueSource(strings = {"1ce", "2cekain", "3cekainyqjr", "4cekainyqjrtwz", "5cekainyqjr", "6cekain", "7ce"})
    void theLettersOfACountShareOutItsArrangements(String all) {
        int total = 0;
        for (char letter : all.substring(1).toCharArray()) {
            total += Arrangements.of(all.substring(0, 1) + letter, Neighbourhood.MOORE)
                    .cardinality();
        }
        assertThat(Arrangements.of(all, Neighbourhood.MOORE))
                .isEqualTo(Arrangements.of(all.substring(0, 1), Neighbourhood.MOORE))
                .returns(total, blocks -> blocks.cardinality());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            R5,C0,M1,S33..57,B34..45,NM|expected a rule such as
            LifeSuper|there is no file LifeSuper.rule
            B03/S238History|can keep a history
            ../Signal|expected a rule such as
            Signal.rule|without .rule
            B1a/S|no arrangement of neighbours is called 1a
            B2-a2-c/S1|the count 2 is given twice
            B3/S232|the count 2 is given twice
            1_2|there is no file 1_2.rule
            MAPHmlphg=|no notation that rho knows
            B5/S1V|a cell has 4 neighbours, not 5
            B2a/S1H|letters after a count need all eight
            23/3/257|2 to 256 states
            23/03/3|empty space may come alive only
            B3/S23:K30*,20|a bounded grid is a plane
            B3/S23:P30+1,20|only a torus
            B3/S23:T3000000000|at most 2,000,000,000
            """)
    void anyOtherRuleIsRefusedByItsName(String rule, String cause) {
        assertThatThrownBy(() -> soup(rule).start())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("input:1:22: the rule " + rule + " is not supported")
                .hasMessageContaining(cause);
    }

    @Test
    void aRuleFileOfTwoStatesIsSavedInTheFormThatGollyReadsForIt() {
        assertThat(life("o!")
                        .set("rule", "Drift")
                        .set("value", "macrocell")
                        .start()
                        .value(0)
                        .text())
                .startsWith("[M2] (rho)\n#R Drift\n1 0 0 1 0\n");
    }

    @Test
    void aRuleFileMayBePastedFromAWebPage() {
        String pasted = "\uFEFF```\n" + TABLE.replace(",", ",\u00A0").replace(",\u00A02\n", ",2 // born\n") + "```\n";
        assertThat(withRuleFile(pasted.replace("\n", "\r\n")).value(13).text())
                .isEqualTo(soup("Signal").start().value(13).text());
    }

    @Test
    void noCellIsLostAtTheEdgeOfAGrid() {
        assertThatThrownBy(() -> soup("B3/S23:T5,5").start()).hasMessageContaining("cells outside the grid");
    }

    @Test
    void aTorusReachesAnyStep() {
        Simulation run = life("bo$2bo$3o!").set("rule", "B3/S23:T8,6").start();
        assertThat(run.cycle().period()).isEqualTo(4 * 24);
        assertThat(run.value(BigInteger.TEN.pow(100)).evidence()).isEqualTo(Evidence.PROVED);
        assertThat(run.frame(BigInteger.ZERO))
                .hasToString("........\n........\n....#...\n.....#..\n...###..\n........");
    }

    @ParameterizedTest
    @ValueSource(strings = {"MAPHmlphg==", "MAPHmlphg==:T20,20", "MAPHmlphg==/3"})
    void aMapRuleMayBePaddedAndIsReadBackAsItWasSaved(String rule) {
        String expected = soup(rule.replace("=", "")).start().value(4).text();
        assertThat(soup(rule).set("value", "rle").start().value(4).text().replace("==", ""))
                .isEqualTo(soup(rule.replace("=", ""))
                        .set("value", "rle")
                        .start()
                        .value(4)
                        .text());
        for (String format : List.of("rle", "macrocell")) {
            String saved = soup(rule).set("value", format).start().value(2).text();
            assertThat(life(saved).start().value(2).text()).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1_2", "Life", "B2", "S23_B3"})
    void aRuleFileWinsOverANotation(String name) throws IOException {
        String expected = soup("Signal").start().value(13).text();
        String table = TABLE.replace("Signal", name);
        String withOwnRule = "x = 6, y = 5, rule = " + name + "\n" + SOUP + "\n" + table;
        assertThat(life(withOwnRule).start().value(13).text()).isEqualTo(expected);
        Files.writeString(folder.resolve(name + ".rule"), table);
        assertThat(soup(name).start().value(13).text()).isEqualTo(expected);
    }

    @Test
    void aRuleFileOfColoursLeavesANotationAsItIs() throws IOException {
        Files.writeString(folder.resolve("B36_S23.rule"), "@RULE B36_S23\n@COLORS\n1 255 0 0\n");
        assertThat(soup("B36_S23").start().value(13).text()).isEqualTo("27");
    }

    @Test
    void aDamagedRuleAtThePatternsEndIsRefusedWithItsLine() {
        String text = "\nx = 1, y = 1, rule = Life\no!\n@RULE Life\n@TABLE\nn_states:400";
        assertThatThrownBy(() -> life(text).start()).hasMessageStartingWith("input:6:1: expected a number of states");
    }

    @Test
    void aRuleFileIsFoundBesideThePatternOrAtItsEnd() throws IOException {
        Path beside = Files.writeString(folder.resolve("a.rle"), "x = 1, y = 1, rule = Drift\no!");
        Path own = Files.writeString(
                folder.resolve("b.rle"), "x = 1, y = 1, rule = Drift\no!\n" + TREE.replace("4 4 5", "4 4 4"));
        assertThat(RHO.puzzle("life").file(beside).start().cycleProof().shift()).contains(new Vec(1, 0));
        assertThat(RHO.puzzle("life").file(own).start().value(1).text()).isEqualTo("0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Signal|n_states:4|n_states:400|3: expected a number of states from 2 to 256
            Signal|rotate4|rotate3|5: the neighborhood vonNeumann has no symmetry rotate3
            Signal|vonNeumann|Margolus|4: the neighborhood Margolus is not supported
            Signal|var c={b}|var c={c}|8: expected a variable, or a state from 0 to 3, found 'c'
            Signal|0,1,0,0,0,2|0,1,0,0,2|10: expected 6 states or variables, found 5
            Signal|0,1,0,0,0,2|0,1,0,0,0,a|10: the next state is a variable
            Signal|0,1,0,0,0,2|0,{1,2},0,0,0,2|10: a set of states needs a name
            Signal|@TABLE|@NAMES|1: this rule file has no section
            Drift|4 4 5|4 4 6|12: expected an earlier node from 0 to 5, found '6'
            Drift|4 4 5|4 4 3|12: a node of depth 4 has children of depth 3
            Drift|5 6 6|#|12: num_nodes is 8, but the tree has 7
            """)
    void aDamagedRuleFileIsRefusedWithItsLine(String rule, String sound, String damaged, String message)
            throws IOException {
        Path file = folder.resolve(rule + ".rule");
        Files.writeString(file, Files.readString(file).replace(sound, damaged));
        assertThatThrownBy(() -> soup(rule).start()).hasMessageContaining(rule + ".rule:" + message);
    }

    @Test
    void aGunHasNoLoopAndSaysWhatItsPopulationDoes() {
        assertThatThrownBy(() -> RHO.puzzle("life").example().start().cycle())
                .isInstanceOf(NoAnswerException.class)
                .hasMessageContaining("found no loop")
                .hasMessageContaining("observed to grow by about 0.1667 cells a step");
    }

    @Test
    void aFarPatternIsSavedOnlyAsMacrocell() {
        Setup gun = RHO.puzzle("life").example();
        BigInteger far = BigInteger.TEN.pow(30);
        String saved = gun.copy().set("value", "macrocell").start().value(far).text();
        assertThat(life(saved).start().value(30).text())
                .isEqualTo(gun.start().value(far.add(BigInteger.valueOf(30))).text());
        assertThatThrownBy(() -> gun.set("value", "rle").start().value(far))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("save it as macrocell");
    }

    /** A longer run takes -Drho.fuzz=50000. */
    @Test
    void aDamagedTextRunsOrGetsAnInputError() {
        Random random = new Random(23);
        String two = soup("B3/S23").set("value", "macrocell").start().value(4).text();
        String many = soup("345/2/4").set("value", "macrocell").start().value(4).text();
        List<Consumer<Random>> readers = List.of(
                damage -> life(damaged(two, damage)).start().value(2),
                damage -> life(damaged(many, damage)).start().value(2),
                damage -> soup(damaged("B2-a3ck/S12/C4:T9+2,7", damage)).start().value(2),
                damage -> withRuleFile(damaged(TABLE, damage)).value(2),
                damage -> withRuleFile(damaged(TREE, damage)).value(2));
        List<InputException> refusals = new ArrayList<>();
        int rounds = Integer.getInteger("rho.fuzz", 1000);
        for (int round = 0; round < rounds; round++) {
            try {
                readers.get(round % readers.size()).accept(random);
            } catch (InputException e) {
                refusals.add(e);
            }
        }
        assertThat(refusals)
                .hasSizeBetween(rounds / 2, rounds - rounds / 50)
                .allSatisfy(refusal -> assertThat(refusal).hasMessageMatching("(?s).*(input|\\.rule):\\d+.*"));
    }

    private Simulation withRuleFile(String text) {
        try {
            Files.writeString(folder.resolve("Damaged.rule"), text);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
        return soup("Damaged").start();
    }

    /** Changes, drops or doubles a few characters. */
    private static String damaged(String text, Random random) {
        String symbols = "0123456789 ,.*$#@{}=:-/\nabH";
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(damaged.length());
            String symbol = Character.toString(symbols.charAt(random.nextInt(symbols.length())));
            damaged.replace(at, at + random.nextInt(3), symbol.repeat(random.nextInt(3)));
        }
        return damaged.toString();
    }
}
