package rho.bench;

import java.io.IOException;
import rho.testing.Inputs;

/** Plugins as whole runs of ./rho, against the same work in a plain Java program. */
public final class PlainLoops {
    private static final String TRIPLE = """
            import rho.spi.*;

            public class Triple implements Puzzle<Triple.State> {
                record State(long a, long b, long c) {}

                public State parse(Input input) { return new State(1, 2, 3); }
                @Wrapping
                public State step(State s) { return new State(s.b(), s.c(), s.a() * 6364136223846793005L + s.b() + 1); }
                public Object value(State s) { return s.a(); }

                public static void main(String[] args) {
                    Triple puzzle = new Triple();
                    State state = puzzle.parse(null);
                    for (int i = 0; i < 100_000_000; i++) {
                        state = puzzle.step(state);
                    }
                    System.out.println(puzzle.value(state));
                }
            }
            """;

    private static final String TURNS = """
            class Turns {
                public static void main(String[] args) {
                    int[] saidOn = new int[30_000_000];
                    saidOn[0] = 1;
                    saidOn[3] = 2;
                    int said = 6;
                    for (int turn = 3; turn < saidOn.length; turn++) {
                        int before = saidOn[said];
                        saidOn[said] = turn;
                        said = before == 0 ? 0 : turn - before;
                    }
                    System.out.println(said);
                }
            }
            """;

    private static final String BURSTS = """
            class Bursts {
                public static void main(String[] args) {
                    int side = 2048;
                    byte[] stages = new byte[side * side];
                    int[] moves = {-side, 1, side, -1};
                    int at = side * side / 2 + side / 2;
                    stages[at - side + 1] = 2;
                    stages[at - 1] = 2;
                    int infections = 0;
                    for (int burst = 0, facing = 0; burst < 10_000_000; burst++, at += moves[facing]) {
                        facing = (facing + stages[at] + 3) % 4;
                        stages[at] = (byte) ((stages[at] + 1) % 4);
                        infections += stages[at] == 2 ? 1 : 0;
                    }
                    System.out.println(infections);
                }
            }
            """;

    private static final String PAIR = """
        import rho.spi.*;
        public class Pair implements Puzzle<long[]> {
            public long[] parse(Input input) { return new long[] {1, 0}; }
            public long[] step(long[] s) {
                s[0] = s[0] * 16807 % Integer.MAX_VALUE;
                s[1] += s[0] & 1;
                return s;
            }
            public Object value(long[] s) { return s[1]; }
            public static void main(String[] args) {
                Pair puzzle = new Pair();
                long[] state = puzzle.parse(null);
                for (int i = 0; i < 200_000_000; i++) { state = puzzle.step(state); }
                System.out.println(puzzle.value(state));
            }
        }
        """;

    /** A step is a whole spin of the dish of 2023/14. By hand, the states are looked up as strings. */
    private static final String SPINS = """
        import java.nio.file.*;
        import java.util.*;
        import rho.spi.*;
        public class Spins implements Puzzle<char[][]> {
            public char[][] parse(Input input) { return rows(input.lines()); }
            static char[][] rows(List<String> lines) { return lines.stream().map(String::toCharArray).toArray(char[][]::new); }
            public char[][] step(char[][] dish) {
                int n = dish.length;
                for (int way = 0; way < 4; way++) {
                    for (int lane = 0; lane < n; lane++) {
                        for (int at = 0, free = 0; at < n; at++) {
                            int here = way < 2 ? at : n - 1 - at, there = way < 2 ? free : n - 1 - free;
                            char tile = way % 2 == 0 ? dish[here][lane] : dish[lane][here];
                            if (tile == '#') free = at + 1;
                            if (tile != 'O') continue;
                            if (way % 2 == 0) { dish[here][lane] = '.'; dish[there][lane] = 'O'; }
                            else { dish[lane][here] = '.'; dish[lane][there] = 'O'; }
                            free++;
                        }
                    }
                }
                return dish;
            }
            public Object value(char[][] dish) { return Arrays.deepHashCode(dish); }
            public static void main(String[] args) throws Exception {
                Spins puzzle = new Spins();
                char[][] dish = rows(Files.readAllLines(Path.of(args[0])));
                Map<String, Integer> seen = new HashMap<>();
                Integer start;
                for (; ; dish = puzzle.step(dish)) {
                    StringBuilder key = new StringBuilder();
                    for (char[] row : dish) key.append(row);
                    if ((start = seen.putIfAbsent(key.toString(), seen.size())) != null) break;
                }
                for (int left = (1_000_000_000 - start) % (seen.size() - start); left > 0; left--) dish = puzzle.step(dish);
                System.out.println(puzzle.value(dish));
            }
        }
        """;

    private PlainLoops() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        measure();
    }

    static void measure() throws IOException, InterruptedException {
        Processes.compare(
                "10^8 steps of a record : plain loop",
                "./rho run " + Processes.file("Triple.java", TRIPLE) + " --steps 1e8",
                Processes.program("Triple", TRIPLE));
        Processes.compare(
                "2 x 10^8 steps that change a long[] : plain loop",
                "./rho run " + Processes.file("Pair.java", PAIR) + " --steps 2e8",
                Processes.program("Pair", PAIR));
        String dish = Processes.file("dish", Inputs.grid(100, 100, "....O#", 1));
        String spins = "./rho run " + Processes.file("Spins.java", SPINS) + " " + dish;
        Processes.compare(
                "a char[][] at step 10^9 : a map of strings",
                spins + " --steps 1e9",
                Processes.program("Spins", SPINS) + " " + dish);
        Processes.compare("a char[][] at step 10^9 : at step 0", spins + " --steps 1e9", spins + " --steps 0");
        String memory = "./rho run examples/Memory.java --example";
        Processes.compare("Memory : plain loop", memory, Processes.program("Turns", TURNS));
        System.out.println("smallest heap, Memory: " + Processes.smallestHeap(memory) + " MB");
        Processes.compare(
                "Virus : plain loop", "./rho run examples/Virus.java --example", Processes.program("Bursts", BURSTS));
    }
}
