package rho.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class WatchTest {
    private static final String WAITING = "(waiting for a save";

    @TempDir
    Path folder;

    private Shell shell;
    private Thread watch;

    private void start(String piped, String... args) {
        shell = new Shell(new ByteArrayInputStream(piped.getBytes(UTF_8)), Map.of());
        watch = new Thread(() -> shell.run(args));
        watch.start();
    }

    @AfterEach
    void stop() throws InterruptedException {
        watch.interrupt();
        watch.join();
    }

    private void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            assertThat(watch.isAlive()).as(shell.err()).isTrue();
            Thread.sleep(5);
        }
    }

    private void awaitRuns(int count) throws InterruptedException {
        await(() -> shell.err().lines().filter(line -> line.startsWith(WAITING)).count() >= count);
    }

    private String save(String valueBody) throws IOException {
        return Sources.write(folder, "Mine", Sources.value(valueBody));
    }

    private void saveByRename(Path file, String text) throws IOException {
        Files.move(Files.writeString(folder.resolve("draft~"), text), file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Test
    void eachSaveRunsAgainAndNoFailureEndsTheWatch() throws Exception {
        Path file = Path.of(save("return 1;"));
        start("", "run", file.toString(), "--steps", "3", "--watch");
        int runs = 1;
        for (String body :
                List.of("return typo;", "throw new Error(\"oops\");", "System.exit(0); return 0;", "return 2;")) {
            awaitRuns(runs++);
            saveByRename(file, Sources.counter("Mine", Sources.value(body)));
        }
        awaitRuns(runs);
        assertThat(shell.out()).isEqualTo("1\n2\n");
        assertThat(shell.err()).containsSubsequence("does not compile", "Mine.java:5", "oops", "end the program");
    }

    @Test
    void aSavedInputRunsAgainEvenIfItWasMissing() throws Exception {
        Path input = folder.resolve("jets.txt");
        start("", "run", "tetris", input.toString(), "--steps", "9", "--watch", "--json");
        awaitRuns(1);
        saveByRename(input, "<");
        awaitRuns(2);
        saveByRename(input, "><<");
        awaitRuns(3);
        assertThat(shell.out())
                .isEqualTo(Shell.piped("<", Map.of(), "run", "tetris", "--steps", "9", "--json")
                                .out()
                        + Shell.piped("><<", Map.of(), "run", "tetris", "--steps", "9", "--json")
                                .out());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1_000_000})
    void aSaveThatKeepsTheSizeAndTheDateRunsAgain(int padding) throws Exception {
        String echo = Sources.counter("Mine", "").replace("return 0;", "return (int) input.longs()[0];");
        Path plugin = Files.writeString(folder.resolve("Mine.java"), echo);
        Path input = Files.writeString(folder.resolve("input.txt"), " ".repeat(padding) + "3");
        FileTime date = Files.getLastModifiedTime(input);
        start("", "run", plugin.toString(), input.toString(), "--steps", "0", "--watch");
        awaitRuns(1);
        try (RandomAccessFile file = new RandomAccessFile(input.toFile(), "rw")) {
            file.seek(padding);
            file.write('4');
        }
        Files.setLastModifiedTime(input, date);
        awaitRuns(2);
        assertThat(shell.out()).startsWith("3\n4\n");
    }

    @Test
    void aPipedInputServesEveryRunOfAPluginInAFolder() throws Exception {
        String echo = Sources.counter("Mine", "").replace("return 0;", "return (int) input.longs()[0];");
        Path file = Files.writeString(folder.resolve("Mine.java"), echo);
        start("3", "run", "mine", "--plugins", folder.toString(), "--steps", "1", "--watch");
        awaitRuns(1);
        saveByRename(file, echo.replace("n + 1", "n + 2"));
        awaitRuns(2);
        assertThat(shell.out()).isEqualTo("4\n5\n");
    }

    /** The plugins need not load for their libraries to be watched. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "@/Mine.java",
                "@/mine.jar",
                "mine --plugins @",
                "mine --plugins @/mine.jar",
                "../examples/Banks.java --plugins @",
                "tetris --detector @/Mine.java"
            })
    void aLibraryThatIsAddedChangedOrRemovedRunsAgain(String plugin) throws Exception {
        save("return 1;");
        Path library = folder.resolve("lib").resolve("shared.jar");
        startRun(plugin);
        awaitRuns(1);
        Files.createDirectory(library.getParent());
        saveByRename(library, "one");
        awaitRuns(2);
        saveByRename(library, "two");
        awaitRuns(3);
        Files.delete(library);
        awaitRuns(4);
        assertThat(changes()).containsExactly(changed(library), changed(library), changed(library));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@/mine.jar", "mine --plugins @/mine.jar"})
    void aJarThatIsGivenByItsPathIsWatched(String plugin) throws Exception {
        Path jar = Files.writeString(folder.resolve("mine.jar"), "one");
        startRun(plugin);
        awaitRuns(1);
        saveByRename(jar, "two");
        awaitRuns(2);
        assertThat(changes()).containsExactly(changed(jar));
    }

    /** An {@code @} stands for the test's folder. */
    private void startRun(String plugin) {
        String[] args = ("run --steps 1 --watch " + plugin).split(" ", -1);
        Arrays.setAll(args, i -> args[i].replace("@", folder.toString()));
        start("1", args);
    }

    private List<String> changes() {
        return shell.err().lines().filter(line -> line.endsWith(" changed)")).toList();
    }

    private static String changed(Path file) {
        return "(" + file + " changed)";
    }

    @Test
    void checkIsWatchedToo() throws Exception {
        String example = "public void declare(Spec<Integer> spec) { spec.example(\"0\").value(1, %d); }";
        start("", "check", Sources.write(folder, "Mine", example.formatted(2)), "--watch");
        awaitRuns(1);
        assertThat(shell.out()).contains("to mend it");
        Sources.write(folder, "Mine", example.formatted(1));
        await(() -> shell.out().endsWith("no problems found\n"));
    }

    @Test
    void aStuckStepIsShownAndTheWatchGoesOn() throws Exception {
        start(
                "",
                "run",
                save("while (true) try { Thread.sleep(1000); } catch (InterruptedException e) {}"),
                "--steps",
                "1",
                "--watch",
                "--timeout",
                "0.1");
        awaitRuns(1);
        assertThat(shell.err()).contains("stuck at Mine.java:5");
        save("return 2;");
        await(() -> shell.out().equals("2\n"));
    }

    @Test
    void aSaveCancelsTheRunBeforeItWhoseAnswerIsNeverShown() throws Exception {
        String key = folder.toString();
        String slow =
                "System.setProperty(\"%s\", \"begun\"); try { Thread.sleep(600_000); } catch (InterruptedException e) {"
                        + " System.setProperty(\"%1$s\", \"cancelled\"); } return \"old\";";
        start(
                "",
                "run",
                save(slow.formatted(key.replace("\\", "\\\\"))),
                "--steps",
                "1",
                "--watch",
                "--timeout",
                "600");
        await(() -> "begun".equals(System.getProperty(key)));
        save("return \"new\";");
        awaitRuns(1);
        await(() -> "cancelled".equals(System.getProperty(key)));
        assertThat(shell.out()).isEqualTo("new\n");
        System.clearProperty(key);
    }

    /** Each version hands its class loader to the test, through the one map that both can see. */
    @ParameterizedTest
    @ValueSource(strings = {"run --steps 1e12", "check"})
    void theClassLoadersOfEarlierSavesAreLetGo(String command) throws Exception {
        String key = folder.toString().replace("\\", "/");
        String members = """
                record Pair(int left, int[] right) {}
                static final Pair KEPT = new Pair(%d, new int[1]);
                public void declare(Spec<Integer> spec) { spec.example("0").value(0, 0); }
                static { System.getProperties().put("%s", new java.lang.ref.WeakReference<>(Mine.class.getClassLoader())); }""";
        String file = Sources.write(folder, "Mine", members.formatted(0, key));
        start("", (command + " --watch --example " + file).split(" ", -1));
        List<WeakReference<?>> loaders = new ArrayList<>();
        for (int save = 1; save <= 4; save++) {
            awaitRuns(save);
            loaders.add((WeakReference<?>) System.getProperties().remove(key));
            saveByRename(Path.of(file), Sources.counter("Mine", members.formatted(save, key)));
        }
        awaitRuns(5);
        System.getProperties().remove(key);
        await(() -> {
            System.gc();
            return loaders.stream().allMatch(loader -> loader.refersTo(null));
        });
    }
}
