package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import rho.cli.Shell.Result;

/** The packaged release: unpacked under a name with spaces, and started through the symlink ./rho in a 256 MB heap. */
record Release(Path folder) {
    private static @Nullable Path unpacked;

    /** Links ./rho to the installation that all tests share and none changes, and returns that one's folder. */
    Path install() throws IOException, InterruptedException {
        Path home = unpackOnce();
        Files.createSymbolicLink(folder.resolve("rho"), folder.toRealPath().relativize(home.resolve("bin/rho")));
        return home;
    }

    private static synchronized Path unpackOnce() throws IOException, InterruptedException {
        if (unpacked == null) {
            Path archive = Path.of(System.getProperty("rho.archive"));
            Path place = Files.createDirectories(archive.resolveSibling("unpacked"));
            Result result = new Release(place)
                    .sh(
                            "rm -rf 'my tools' && mkdir 'my tools' && tar xzf \"$1\" -C 'my tools' && printf %s 'my tools'/rho-*",
                            archive.toString());
            assertThat(result.status()).isZero();
            unpacked = place.resolve(result.out()).toRealPath();
        }
        return unpacked;
    }

    /** Runs a script, and waits for the class-data archives that it has begun. */
    Result sh(String script, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
        command.addAll(List.of(args));
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("XDG_.*|RHO_.*|LC_.*|LANG|.*JAVA.*OPTIONS"));
        builder.environment().put("HOME", folder.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("RHO_JAVA_OPTS", "-Xmx256m");
        Process process = builder.start();
        process.getOutputStream().close();
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(5);
        while (!process.waitFor(50, TimeUnit.MILLISECONDS) || !archivers().isEmpty()) {
            if (System.nanoTime() - deadline > 0) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                archivers().forEach(ProcessHandle::destroyForcibly);
                throw new AssertionError("it hangs: " + script);
            }
            Thread.sleep(50);
        }
        return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    private List<ProcessHandle> archivers() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info()
                        .commandLine()
                        .filter(line -> line.contains("class-archive") && line.contains(folder.toString()))
                        .isPresent())
                .toList();
    }
}
