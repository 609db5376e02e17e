package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.cli.Shell.Result;

/** The launcher and its class-data archive. Short scripts stand in for the programs of other systems. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    private static final String REAL_JAVA = "exec '" + System.getProperty("java.home") + "/bin/java' \"$@\"";

    /** A Java that makes a small archive, but only once the file "go" exists. It counts how often it begins one. */
    private static final String WAITING_JAVA = """
            case $* in
                *CommonCommands*) echo rho/cli/Main >usual; echo rho/cli/Main >start ;;
                *DumpLoadedClassList*) ;;
                -Xshare:dump*)
                    echo draft >dump; echo $$ >>"$HOME/begun"
                    until [ -f "$HOME/go" ]; do sleep 0.1; done ;;
                *) %s ;;
            esac""".formatted(REAL_JAVA);

    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void install() throws Exception {
        home = new Release(folder).install();
    }

    private void standIn(String program, String script) throws IOException {
        Path file = Files.createDirectories(folder.resolve("shim/bin")).resolve(program);
        assertThat(Files.writeString(file, "#!/bin/sh\n" + script + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private Result sh(String script, String... args) throws Exception {
        return new Release(folder).sh("""
                set -e
                export PATH="$PWD/shim/bin:$PATH"
                [ ! -f shim/bin/java ] || unset JAVA_HOME
                await() { until eval "$1" >/dev/null 2>&1; do sleep 0.1; done; }
                """ + script, args);
    }

    private String[] cache() {
        return folder.resolve(".cache/rho").toFile().list();
    }

    @Test
    void theAnswerAndTheEndOfEveryPipeComeBeforeTheArchiveWhichOnlyOneProcessMakes() throws Exception {
        standIn("java", WAITING_JAVA);
        Result result = sh("""
                for i in 1 2 3; do ./rho run tetris --example --steps 2022 2>&1 7>&1 | grep 3068 & done
                wait
                await 'ls begun'
                ./rho run tetris --example --steps 2022
                touch go""");
        assertThat(result.out()).isEqualTo("3068\n".repeat(4));
        assertThat(Files.readAllLines(folder.resolve("begun"))).hasSize(1);
        assertThat(cache()).hasSize(2).allMatch(name -> name.matches("\\d+\\.jsa(\\.receipt)?"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"kill $archiver $java", "kill -HUP $archiver $java", "kill -KILL $java"})
    void anInterruptedArchiveLeavesNothing(String interruption) throws Exception {
        standIn("java", WAITING_JAVA);
        Result result = sh("""
                ./rho --version
                await 'test -s begun'
                archiver=$(readlink .cache/rho/*.lock) java=$(cat begun)
                eval "$1"
                """, interruption);
        assertThat(result.status()).isZero();
        assertThat(cache()).isEmpty();
    }

    @Test
    void whatAKilledArchiverLeavesIsRemovedByTheNext() throws Exception {
        standIn("java", WAITING_JAVA);
        sh("./rho --version; await 'test -s begun'; kill -KILL $(readlink .cache/rho/*.lock) $(cat begun)");
        assertThat(cache()).anyMatch(name -> name.contains("drafts"));
        // Until someone has collected its status, the dead owner of the lock looks alive.
        sh("await '! kill -0 $(readlink .cache/rho/*.lock)'; touch go; ./rho --version");
        assertThat(cache()).hasSize(2).allMatch(name -> name.matches("\\d+\\.jsa(\\.receipt)?"));
    }

    @Test
    void theArchiveHoldsTheCompilerAndIsMadeAgainAfterAChangeThatNoDateShows() throws Exception {
        standIn("java", "case $1 in -Xinternalversion) cat \"$HOME/version\" ;; *) " + REAL_JAVA + " ;; esac");
        // Java 17 archives no class from a path with a space.
        sh("cp -R \"$1\" plain; echo one >version; plain/bin/rho --version", home.toString());
        assertThat(sh("""
                RHO_JAVA_OPTS=-Xlog:class+load plain/bin/rho run plain/examples/Banks.java --example""").out())
                .contains("picocli.CommandLine source: shared objects file")
                .contains("javac.main.JavaCompiler source: shared objects file");

        sh("echo two >version; plain/bin/rho --version");
        assertThat(cache()).noneMatch(name -> name.endsWith(".receipt"));
        sh("plain/bin/rho --version");
        assertThat(sh("cat .cache/rho/*.receipt").out()).contains("two");

        sh("""
                archive=$(ls .cache/rho/*.jsa)
                chmod u+w $archive; echo >>$archive; touch -r $archive.receipt $archive
                plain/bin/rho --version""");
        assertThat(cache()).noneMatch(name -> name.endsWith(".receipt"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseSerialCG", "-Xmz8g", "--enable-previw"})
    void aMisspeltOptionForJavaIsRefused(String option) throws Exception {
        Result result = sh("RHO_JAVA_OPTS=$1 ./rho --version", option);
        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains("Unrecognized", option.replace("-XX:+", ""));
    }

    @Test
    void java8PassesOverTheOptionsThatItLacksSoThatRhoCanSayItIsTooOld() throws Exception {
        standIn(
                "java",
                "case $1 in -fullversion) echo 'java full version \"1.8.0_402\"' >&2 ;; *) echo \"$@\" ;; esac");
        assertThat(sh("./rho list").out()).contains("-Xmx256m", "-XX:+IgnoreUnrecognizedVMOptions");
    }

    @Test
    void theJavaOfAMacWithoutAJdkCountsAsNone() throws Exception {
        standIn("java", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
        assertThat(sh("./rho list"))
                .isEqualTo(
                        new Result(2, "", "rho: Java was not found: install a JDK, 17 or later, or set JAVA_HOME\n"));
    }

    @ParameterizedTest
    @CsvSource({"en_US.UTF-8, en_US.UTF-8", "*.UTF-8, C.UTF-8", "none, C.UTF-8"})
    void anAsciiLocaleIsReplacedByOneThatIsInstalled(String installed, String chosen) throws Exception {
        standIn("locale", "case $LC_ALL in " + installed + ") echo UTF-8 ;; *) echo US-ASCII ;; esac");
        standIn("java", "echo \"$LC_ALL\"");
        assertThat(sh("./rho list").out()).isEqualTo(chosen + "\n");
    }

    @Test
    void underGitBashJavaGetsWindowsPaths() throws Exception {
        standIn("cygpath", "[ \"$1\" = -m ] && echo \"C:$2\"");
        standIn("java", "printf '%s\\n' \"$@\"");
        assertThat(sh("./rho list").out().lines())
                .contains("C:" + home + "/lib/*", "-Drho.home=C:" + home)
                .noneMatch(argument -> argument.startsWith("/") || argument.contains("=/"));
        assertThat(sh("RHO_HOME=/checkout ./rho list").out()).contains("-Drho.home=C:/checkout\n");
    }
}
