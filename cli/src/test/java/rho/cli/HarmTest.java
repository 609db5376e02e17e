package rho.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static rho.cli.Shell.rho;

import java.io.File;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import rho.cli.Shell.Result;

/** Plugins, files and streams that misbehave. */
@Timeout(60)
class HarmTest {
    private static final String HANG =
            "while (true) java.util.concurrent.locks.LockSupport.parkNanos(Thread.interrupted() ? 1 : 1 << 30);";

    @TempDir
    Path folder;

    private static ProcessBuilder process(String... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command);
    }

    private static String errors(Process process) throws IOException {
        return new String(process.getErrorStream().readAllBytes(), UTF_8);
    }

    @Test
    void listShowsThePluginsThatHangOrExitAsFailedBesideTheOthers() throws IOException {
        Sources.write(folder, "Exits", "static { System.exit(0); }");
        Sources.write(folder, "Hangs", "public void declare(Spec<Integer> spec) { " + HANG + " }");
        Sources.write(folder, "Sound", "");
        Result result = rho("list", "--plugins", folder.toString());
        assertThat(result.status()).isZero();
        assertThat(result.out()).containsSubsequence("sound", "tetris", "Failed", "Exits.java:5", "Hangs.java:5");
    }

    @Test
    void anExitOnThePluginsOwnThreadGivesStatusThreeAndItsLine() throws Exception {
        String exit = "Thread t = new Thread(() -> System.exit(0)); t.start();"
                + " try { t.join(); } catch (InterruptedException e) {} return n;";
        Process process = process("run", Sources.write(folder, "Quits", Sources.value(exit)), "--steps", "1")
                .start();
        assertThat(errors(process)).startsWith("rho: Quits.java:5: ");
        assertThat(process.waitFor()).isEqualTo(3);
    }

    @Test
    void aSignalIsNoPluginsFault() throws Exception {
        Process process = process("view", "dish", "--example", "--no-open").start();
        assertThat(process.getInputStream().read()).isEqualTo('h');
        process.toHandle().destroy();
        assertThat(errors(process)).doesNotContain("plugin");
        assertThat(process.waitFor()).isNotEqualTo(3);
    }

    @Test
    void aReaderThatLeavesIsNoFailureButAFullDiskIs() throws Exception {
        Process piped =
                process("run", "tetris", "--example", "--steps", "1..900000").start();
        piped.getInputStream().close();
        assertThat(errors(piped)).doesNotContain("rho:");
        assertThat(piped.waitFor()).isZero();

        File full = new File("/dev/full");
        assumeTrue(full.exists());
        Process stored =
                process("run", "tetris", "--example").redirectOutput(full).start();
        assertThat(errors(stored)).contains("cannot write the output");
        assertThat(stored.waitFor()).isOne();
    }

    @Test
    void aStuckStepIsPlacedInThePluginEvenWhileItCallsRho() throws IOException {
        String loop =
                "while (true) rho.grid.Grid.of(java.util.List.of(\"ab\"), ' ').map((x, y, tile) -> { " + HANG + " });";
        Result result =
                rho("run", Sources.write(folder, "Stuck", Sources.value(loop)), "--steps", "1", "--timeout", "0.1");
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("stuck at Stuck.java:5: that call never ends");
    }

    @Test
    void aWaitInRhosOwnCodeBlamesNoFile() throws IOException {
        try (PipedOutputStream silent = new PipedOutputStream()) {
            Result result = new Shell(new PipedInputStream(silent), Map.of(), Shell.IMPATIENT)
                    .run("run", "tetris", "--timeout", "0.1");
            assertThat(result.err()).contains("waiting for the input").doesNotContain(".java", "endless");
        }
    }

    @Test
    void controlCharactersInNamesAndMessagesAreSpelledOut() throws IOException {
        String about = "public void declare(Spec<Integer> spec) { spec.about(\"\\033]0;title\\007\\233\"); }";
        String file = Sources.write(folder, "Loud", about + Sources.value("throw new Error(\"\\033[2J\\r\");"));
        for (Result result : List.of(
                rho("run", "tetris", "no\033[2Jfile"),
                rho("run", file, "--steps", "1", "--debug"),
                rho("describe", file),
                rho("describe", file, "--json"),
                rho("list", "--plugins", folder.toString()))) {
            assertThat(result.out() + result.err()).contains("\\u001B").doesNotContain("\033", "\007", "\233", "\r");
        }
    }

    @Test
    void aDuplicateNameGetsANote() throws IOException {
        Sources.write(folder, "Tetris", "");
        Result result = rho("run", "tetris", "--example", "--steps", "1", "--plugins", folder.toString());
        assertThat(result.err()).startsWith("note: duplicate name 'tetris'");
    }
}
