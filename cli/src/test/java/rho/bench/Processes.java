package rho.bench;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.tools.ToolProvider;
import rho.testing.Inputs;
import rho.testing.Shape;

/**
 * Whole runs of ./rho, which JMH does not suit: the two sides of each ratio take turns, so that a machine that drifts
 * slows both. It also finds the smallest heap in which each scaling input runs.
 */
public final class Processes {
    private static final int ROUNDS = 15;
    private static final int LARGEST_HEAP = 512;
    private static final Path FOLDER = Path.of("cli/target/bench/inputs");

    private Processes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String hello =
                program("Hello", "class Hello { public static void main(String[] a) { System.out.println(1); } }");
        String tetris = "./rho run tetris " + file("jets", Inputs.jets(10_091, 1));
        String slide = "./rho run slide " + file("board", Scaling.input("slide", 10));
        compare("tetris : hello world", tetris, hello);
        compare("cached plugin : built-in", "./rho run examples/Banks.java --example", "./rho run tetris --example");
        compare("slide 10^100 : step 8", slide + " --steps 1e100", slide + " --steps 8");
        compare(
                "large room : small room",
                "./rho find robots -p size=1009x1013 "
                        + file("large", Inputs.swarm(Shape.TREE, 5000, 1009, 1013, 654_321, 1)),
                "./rho find robots " + file("small", Scaling.input("robots", 1)));
        PlainLoops.measure();
        for (String puzzle : List.of("slide", "tetris", "robots")) {
            System.out.println("smallest heap, " + puzzle + ": " + smallestHeap(puzzle, 10) + " MB : "
                    + smallestHeap(puzzle, 1) + " MB");
        }
    }

    /** Compiles a program, and returns the command that runs it. */
    static String program(String name, String source) throws IOException {
        String classPath = FOLDER + File.pathSeparator + "core/target/quick/classes";
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file(name + ".java", source))
                != 0) {
            throw new IllegalStateException(name + " does not compile");
        }
        return System.getProperty("java.home") + "/bin/java -cp " + classPath + " " + name;
    }

    static String file(String name, String text) throws IOException {
        return Files.writeString(Files.createDirectories(FOLDER).resolve(name), text)
                .toString();
    }

    static void compare(String title, String measured, String base) throws IOException, InterruptedException {
        compare(title, measured, base, ROUNDS);
    }

    static void compare(String title, String measured, String base, int rounds)
            throws IOException, InterruptedException {
        double[][] millis = new double[2][rounds];
        for (int round = -1; round < rounds; round++) {
            for (int side = 0; side < 2; side++) {
                long started = System.nanoTime();
                if (!succeeds(side == 0 ? measured : base, "")) {
                    throw new IllegalStateException(title + " failed");
                }
                millis[side][Math.max(0, round)] = (double) (System.nanoTime() - started) / 1e6;
                awaitTheArchiver();
            }
        }
        Arrays.sort(millis[0]);
        Arrays.sort(millis[1]);
        double one = millis[0][rounds / 2];
        double other = millis[1][rounds / 2];
        System.out.printf(Locale.ROOT, "%s = %.0f ms : %.0f ms = %.2f%n", title, one, other, one / other);
    }

    /** After a first start, the launcher makes its class-data archive in the background. */
    private static void awaitTheArchiver() {
        ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains("libexec/class-archive"))
                .forEach(process -> process.onExit().join());
    }

    private static int smallestHeap(String puzzle, int times) throws IOException, InterruptedException {
        return smallestHeap("./rho run " + puzzle + " " + file("sized", Scaling.input(puzzle, times))
                + (puzzle.equals("slide") ? " --steps 1e100" : ""));
    }

    static int smallestHeap(String command) throws IOException, InterruptedException {
        int fails = 2;
        int fits = LARGEST_HEAP;
        while (fits - fails > 2) {
            int middle = (fails + fits) / 4 * 2;
            String heap = "-Xmx" + middle + "m";
            // Near the limit, one run may succeed by luck.
            boolean once = succeeds(command, heap);
            if (once && succeeds(command, heap)) {
                fits = middle;
            } else {
                fails = middle;
            }
        }
        return fits < LARGEST_HEAP ? fits : -1;
    }

    private static boolean succeeds(String command, String options) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command.split(" ", -1))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD);
        builder.environment().put("RHO_JAVA_OPTS", options);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder.start().waitFor() == 0;
    }
}
