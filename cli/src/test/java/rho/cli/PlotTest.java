package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static rho.cli.Shell.rho;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import rho.cli.Shell.Result;

/** Reads plots back as a person would, by the labels on their axes. */
class PlotTest {
    @TempDir
    Path folder;

    private Document svg;

    private Function<String[], Result> shell = Shell::rho;

    private Result render(String... args) {
        List<String> line = new ArrayList<>(
                List.of("render", "-o", folder.resolve("plot.svg").toString()));
        line.addAll(List.of(args));
        return shell.apply(line.toArray(String[]::new));
    }

    private Result plot(String... args) throws Exception {
        Result result = render(args);
        assertThat(result.status()).as(result.err()).isZero();
        svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("plot.svg").toFile());
        return result;
    }

    private List<Element> all(String name) {
        NodeList nodes = svg.getElementsByTagName(name);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private List<String> texts() {
        return all("text").stream().map(Element::getTextContent).toList();
    }

    private double label(String text, String anchor, String coordinate) {
        return all("text").stream()
                .filter(label -> label.getTextContent().equals(text)
                        && label.getAttribute("text-anchor").equals(anchor))
                .mapToDouble(label -> Double.parseDouble(label.getAttribute(coordinate)))
                .findFirst()
                .orElseThrow();
    }

    private double xOf(String step) {
        return label(step, "middle", "x");
    }

    private double yOf(String value) {
        return label(value, "end", "y");
    }

    private List<String> points() {
        return Arrays.asList(all("polyline").get(0).getAttribute("points").split(" ", -1));
    }

    private String point(String step, String value) {
        return xOf(step) + "," + yOf(value);
    }

    private List<Double> lapStarts() {
        return all("line").stream()
                .filter(line -> line.hasAttribute("stroke-dasharray"))
                .map(line -> Double.valueOf(line.getAttribute("x1")))
                .toList();
    }

    @Test
    void theLineMeetsTheLabelsAndTheLapsAreMarked() throws Exception {
        plot(Sources.write(folder, "Saw", Sources.value("return (n - 2) / 4.0;")), "--steps", "0..8");
        assertThat(points()).hasSize(9).contains(point("2", "0"), point("6", "1"));
        assertThat(lapStarts()).containsExactly(xOf("0"), xOf("7"));
        assertThat(texts()).contains("-0.4", "value", "the first lap starts at step 0, and the period is 7 (proved)");
    }

    @Test
    void ofCountlessLapsOnlyTheFirstIsMarked() throws Exception {
        plot("tetris", "--example", "--steps", "0..1e12", "--every", "1e10");
        assertThat(points()).hasSize(101);
        assertThat(lapStarts()).containsExactly(xOf("0"));
        assertThat(texts()).contains("1e12", "1.4e12", "values: proved");
    }

    @Test
    void valuesThatGrowBeyondADoubleGetALogScale() throws Exception {
        plot(
                Sources.write(folder, "Steep", Sources.value("return java.math.BigInteger.TEN.pow(200 * n);")),
                "--steps",
                "0..6");
        assertThat(texts()).contains("value, on a log scale");
        assertThat(points()).contains(point("0", "1"), point("2", "1e400"), point("5", "1e1000"));
    }

    @Test
    void hugeValuesThatFallStayOnALinearScale() throws Exception {
        plot(Sources.write(folder, "Deep", Sources.value("return -n + \"e400\";")), "--steps", "0..6");
        assertThat(points()).contains(point("0", "0"), point("4", "-4e400"));
    }

    @Test
    void farStepsAreCountedFromTheFirst() throws Exception {
        plot(
                "tetris",
                "--example",
                "--steps",
                "1e100.." + BigInteger.TEN.pow(100).add(BigInteger.valueOf(40)));
        assertThat(texts()).contains("step, counted from 1e100", "value, counted from 151428...857148 (101 digits)");
        assertThat(points()).startsWith(point("+0", "+0"));
        // 10^100 is 25 modulo 35, and laps start at 16 modulo 35.
        assertThat(lapStarts()).hasSize(1);
        assertThat(lapStarts().get(0)).isCloseTo(xOf("+0") + (xOf("+40") - xOf("+0")) * 26 / 40, within(0.01));
    }

    @Test
    void oneStepIsADot() throws Exception {
        plot("tetris", "--example", "--steps", "3");
        assertThat(points()).containsExactly(point("3", "6"));
        assertThat(all("circle")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"n + 1", "Math.addExact(n, 1L << 60)"})
    void aRunThatNeverLoopsOrFailsLaterIsPlottedWithoutALap(String next) throws Exception {
        Path plugin = Files.writeString(folder.resolve("Up.java"), """
                import rho.spi.*;
                public class Up implements Puzzle<Long> {
                    public Long parse(Input input) { return 0L; }
                    public Long step(Long n) { return %s; }
                }""".formatted(next));
        shell = Shell.impatient()::run;
        assertThat(plot(plugin.toString(), "--steps", "0..2").err()).contains("no lap is marked");
        assertThat(points()).hasSize(3);
        assertThat(lapStarts()).isEmpty();
    }

    @Test
    void aPluginsTextStaysText() throws Exception {
        String name = "<script>&</script>";
        String plugin = Sources.write(
                folder,
                "Odd",
                "public void declare(Spec<Integer> spec) { spec.question(\"" + name + "\", run -> 1); }");
        plot(plugin, "--question", name, "--steps", "0..3");
        assertThat(all("script")).isEmpty();
        assertThat(texts()).contains("odd, " + name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"seven\"", "Double.NaN", "1 / 0.0", "\"1e999999999\""})
    void aValueThatIsNoNumberIsRefusedWithItsStep(String value) throws Exception {
        Result result = render(
                Sources.write(folder, "Word", Sources.value("return n < 2 ? (Object) n : " + value + ";")),
                "--steps",
                "0..3");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("the value at step 2 is not a number");
        assertThat(folder.resolve("plot.svg")).doesNotExist();
    }
}
