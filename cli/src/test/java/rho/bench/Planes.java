package rho.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Whole runs of the puzzle life against bgolly, in turns. The argument is Golly's folder, with Patterns and Rules in it. It
 * runs from the project's root as a source file, and needs bgolly on the PATH.
 */
public final class Planes {
    private static final int ROUNDS = 3;

    /** bgolly's algorithm, a power of two for the step, and a file. */
    private static final String CASES = """
            HashLife 30 Life/Methuselahs/52513m.rle
            HashLife 30 Life-Like/pedestrian-life-oblique-rake-gun.rle
            HashLife 30 Life/Breeders/pi-blink-breeder2.rle
            HashLife 24 Non-Totalistic/Spaceships/tubular-geminoid.rle
            HashLife 13 Non-Totalistic/checkerboard-spaceships-and-growth.rle
            HashLife 14 Non-Totalistic/Spaceships/whitespace-1176c4704o-spaceship-predecessor.rle
            Generations 8 Generations/fireworks.rle
            Generations 9 Generations/bloomerang.rle
            Generations 12 Generations/lava.rle
            RuleLoader 23 WireWorld/primes.mc
            RuleLoader 14 Loops/Evoloop.rle
            RuleLoader 9 Other-Rules/HPP-demo.rle
            RuleLoader 21 Turmites/Highway2074575.rle
            """;

    /** How long a command took, and the number that it printed last. */
    private record Run(double seconds, String population) {}

    private Planes() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String rules = Path.of(args[0], "Rules") + "/";
        for (String line : CASES.lines().toList()) {
            String[] words = line.split(" ", -1);
            String step = Long.toString(1L << Integer.parseInt(words[1]));
            String file = Path.of(args[0], "Patterns", words[2]).toString();
            compare(
                    line,
                    List.of("./rho", "run", "life", file, "--steps", step, "-p", "rules=" + rules),
                    List.of("bgolly", "-a", words[0], "-s", rules, "-M", "2000", "-m", step, "-i", step, file));
        }
    }

    private static void compare(String title, List<String> measured, List<String> base)
            throws IOException, InterruptedException {
        double[] ours = new double[ROUNDS];
        double[] theirs = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            Run one = run(measured);
            Run other = run(base);
            if (!one.population().equals(other.population())) {
                throw new IllegalStateException(title + ": " + one.population() + " against " + other.population());
            }
            ours[round] = one.seconds();
            theirs[round] = other.seconds();
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %.2f s : %.2f s = %.2f%n",
                title,
                median(ours),
                median(theirs),
                median(ours) / median(theirs));
    }

    private static Run run(List<String> command) throws IOException, InterruptedException {
        long started = System.nanoTime();
        Process process =
                new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed");
        }
        double seconds = (double) (System.nanoTime() - started) / 1e9;
        return new Run(seconds, out.substring(out.lastIndexOf(' ') + 1).replace(",", ""));
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
