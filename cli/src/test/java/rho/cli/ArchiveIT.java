package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.cli.Shell.Result;

/** What the packaged {@link Release} holds, and how it runs. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void install() throws Exception {
        home = new Release(folder).install();
    }

    private static Result sh(String script, String... args) throws IOException, InterruptedException {
        return new Release(folder).sh(script, args);
    }

    private static void plugin(String name, String state, String first, String step) throws IOException {
        Files.writeString(folder.resolve(name + ".java"), """
                import rho.spi.*;
                class %1$s implements Puzzle<%2$s> {
                    public %2$s parse(Input input) { return %3$s; }
                    public %2$s step(%2$s s) { %4$s }
                    public void declare(Spec<%2$s> spec) {
                        spec.question("near", run -> run.value(1));
                        spec.question("far", run -> run.value(1_000_000_000_000L));
                    }
                }""".formatted(name, state, first, step));
    }

    @Test
    void runsEveryPuzzleAndAnExampleAndLoadsNothingFromTheCurrentFolder() throws Exception {
        plugin("Stray", "Long", "0L", "return s;");
        Result result = sh(
                "for p in slide dish tetris robots \"$1\"; do ./rho run \"$p\" --example || exit; done; ./rho list",
                home + "/examples/Moons.java");
        assertThat(result.status()).isZero();
        assertThat(result.out())
                .contains("eljvkxty", "part2: 64", "part1: 3068", "part1: 12", "part2: 2772")
                .doesNotContain("stray");
        assertThat(home.toFile().list()).contains("bin", "lib", "plugins", "examples", "docs", "README.md", "LICENSE");
        assertThat(home.resolve("bin/rho.cmd")).exists();
    }

    @Test
    void aBoardThatIsPaddedToTheLargestSizePrintsInASmallHeap() throws Exception {
        Files.writeString(folder.resolve("row.txt"), "a".repeat(8192));
        Result result = sh("RHO_JAVA_OPTS=-Xmx400m ./rho run slide row.txt --steps 0 | wc -c");
        assertThat(result.out().strip()).as(result.err()).isEqualTo(Integer.toString(8192 * 8193));
    }

    @Test
    void holdsTheJavadocOfThePublicPackagesAlone() {
        assertThat(home.resolve("docs/api/index.html")).exists();
        assertThat(home.resolve("docs/api/rho").toFile().list())
                .containsExactlyInAnyOrder("engine", "grid", "machine", "spi");
    }

    @Test
    void removingAJarRemovesJustItsPuzzleAndADroppedInJarAddsOne() throws Exception {
        Path project = home.resolve("examples/jar-plugin/src/main");
        String core;
        try (Stream<Path> jars = Files.list(home.resolve("lib"))) {
            core = jars.map(Path::toString)
                    .filter(jar -> jar.contains("rho-core"))
                    .findFirst()
                    .orElseThrow();
        }
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-cp",
                                core,
                                "-d",
                                folder + "/classes",
                                project + "/java/example/Collatz.java"))
                .isZero();
        Result result = sh("""
                cp -R "$1" copy && rm copy/lib/rho-puzzles-tetris* &&
                "$JAVA_HOME/bin/jar" cf copy/plugins/my.jar -C classes . -C "$2" . &&
                copy/bin/rho check collatz && copy/bin/rho list""", home.toString(), project + "/resources");
        assertThat(result.out())
                .contains("no problems found", "collatz", "dish", "robots")
                .doesNotContain("tetris", "Failed");
    }

    @Test
    void aDamagedOrUnwritableCacheChangesNothing() throws Exception {
        Result clean = sh("./rho run dish --example");
        assertThat(sh("""
                for archive in .cache/rho/*.jsa; do
                    chmod u+w "$archive" && dd if=/dev/zero of="$archive" bs=1024 seek=1000 count=9000 conv=notrunc 2>/dev/null || exit
                done
                ./rho run dish --example""")).isEqualTo(clean);
        assertThat(sh("XDG_CACHE_HOME=/dev/null/none ./rho run dish --example")).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LANG=xx_XX.UTF-8", "LC_CTYPE=UTF-8", "LC_ALL=POSIX", "LANG=C.UTF-8 LC_TIME=xx_XX"})
    void aFileNameBeyondAsciiWorksInALocaleThatIsNotInstalled(String locale) throws Exception {
        Result result =
                sh("name=$(printf '\\303\\251'); echo '<' >$name; env $1 ./rho run tetris $name --steps 5", locale);
        assertThat(result.out()).isEqualTo("11\n");
    }

    @Test
    void aClosedStandardInputIsEmpty() throws Exception {
        assertThat(sh("./rho run tetris <&-"))
                .isEqualTo(new Result(2, "", "rho: standard input: the input is empty\n"));
    }

    @Test
    void bothLaunchersStartInAClassThatJava8CanRun() throws Exception {
        assertThat(sh("\"$JAVA_HOME/bin/javap\" -v -cp \"$(ls \"$1\"/lib/rho-cli*)\" rho.cli.Launch", home.toString())
                        .out())
                .contains("major version: 52");
        assertThat(home.resolve("bin/rho")).content().contains("rho.cli.Launch");
        assertThat(home.resolve("bin/rho.cmd")).content().contains("rho.cli.Launch");
    }

    @Test
    void outputIsUtf8InAnyLocaleAndHeadEndsItQuietly() throws Exception {
        assertThat(sh("printf '\\303\\251 \\n' | LC_ALL=C ./rho run slide --steps 2")
                        .out())
                .isEqualTo(" é\n");
        Result cut = sh("./rho run tetris --example --steps 1..1e6 | head -1");
        assertThat(cut.out()).isEqualTo("1\n");
        assertThat(cut.err()).doesNotContain("rho:", "Exception");
    }

    @Test
    void aPeriodOfFiftyMillionNeedsNoMoreMemory() throws Exception {
        plugin("Long50", "Long", "0L", "return s == 50_000_122 ? 123 : s + 1;");
        assertThat(sh("./rho cycle Long50.java --timeout 170").out()).isEqualTo("start: 123\nperiod: 50000000\n");
    }

    @Test
    void largeStatesAreForgottenBeforeTheyFillTheHeap() throws Exception {
        plugin("Wide", "Longs", "Longs.of(new long[100_000])", "return s.map(n -> (n + 1) % 1000);");
        assertThat(sh("./rho cycle Wide.java").out()).isEqualTo("start: 0\nperiod: 1000\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            Stuck@  Long@   0L@    System.out.println("noise"); while (s > 5) {} return s + 1;@  1@ stuck at Stuck.java:4
            Angry@  Long@   0L@    return Math.addExact(s, Long.MAX_VALUE / 2 + 1);@              3@ Angry.java:4: java.lang.ArithmeticException
            Greedy@ String@ "ab"@  return s + s;@                                                1@ out of memory after
            """)
    void aPluginThatFailsLeavesValidJsonWithTheEarlierAnswers(
            String name, String state, String first, String step, int status, String message) throws Exception {
        plugin(name, state, first, step);
        Result result = sh("./rho run $1.java --json --timeout $2", name, name.equals("Stuck") ? "0.5" : "60");
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.out()).matches("\\{\"puzzle\":\"\\w+\",\"results\":\\[\\{\"name\":\"near\"[^}]*}]}\n");
        assertThat(result.err()).contains(message).doesNotContain("\tat ");
    }

    @Test
    void aDetectorThatNeverReturnsGivesNoAnswer() throws Exception {
        Files.writeString(
                folder.resolve("Never.java"),
                "import rho.spi.*; class Never implements CycleDetector { public Lap find(Moment m) { for (;;) {} } }");
        Result result = sh("./rho cycle dish --example --detector Never.java --timeout 0.5");
        assertThat(result.status()).isOne();
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("out of time", "Never.java:1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ./rho run tetris big;                                             64 MiB
            cat big | ./rho run tetris;                                       64 MiB
            ./rho run tetris --example --steps 10^10000;                      10,000 digits
            head -c 100000 big | tr -c a a | ./rho run slide --steps 1;       67,108,864 cells
            ./rho run robots --example -p size=2000000x5;                     1,000,000
            ./rho run robots --example -p size=900000x900000 --frame;         67,108,864 cells
            ./rho find robots --example -p size=9973x9967 --detector line;    10,000,000 frames
            """)
    void pastALimitTheRefusalComesBeforeTheMemoryIsTaken(String command, String limit) throws Exception {
        try (RandomAccessFile big = new RandomAccessFile(folder.resolve("big").toFile(), "rw")) {
            big.setLength((64 << 20) + 1);
        }
        Result result = sh(command);
        assertThat(result.err()).contains(limit);
        assertThat(result.status()).isEqualTo(2);
    }
}
