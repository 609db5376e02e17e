package rho.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Whole runs of register machines, each in turn with a plain interpreter on a program in which nothing can be skipped.
 * The argument names a folder with safe.txt, flow.txt, coprocessor.txt and halting.txt, which are the
 * programs of 2016/23, 2018/19, 2017/23 and 2018/21.
 */
public final class Machines {
    /** It squares its counter in each of 100 million laps. */
    private static final String ROOT = """
            #ip 5
            seti 100000000 0 4
            mulr 4 4 4
            addi 0 1 0
            mulr 0 0 3
            gtrr 3 4 3
            addr 3 5 5
            seti 1 0 5
            """;

    private static final String INTERPRETER = """
            import java.nio.file.*;
            import java.util.*;

            class Interpreter {
                enum Name { seti, addi, addr, mulr, gtrr }
                record Line(Name name, int a, int b, int c) {}

                public static void main(String[] args) throws Exception {
                    Line[] program = Files.readAllLines(Path.of(args[0])).stream().skip(1).map(line -> line.split(" "))
                            .map(w -> new Line(Name.valueOf(w[0]), Integer.parseInt(w[1]), Integer.parseInt(w[2]), Integer.parseInt(w[3])))
                            .toArray(Line[]::new);
                    long[] r = new long[6];
                    for (; r[5] >= 0 && r[5] < program.length; r[5]++) {
                        Line line = program[(int) r[5]];
                        r[line.c] = switch (line.name) {
                            case seti -> line.a;
                            case addi -> Math.addExact(r[line.a], line.b);
                            case addr -> Math.addExact(r[line.a], r[line.b]);
                            case mulr -> Math.multiplyExact(r[line.a], r[line.b]);
                            case gtrr -> r[line.a] > r[line.b] ? 1 : 0;
                        };
                    }
                    System.out.println(r[0]);
                }
            }
            """;

    private static final int ROUNDS = 3;

    private Machines() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String root = Processes.file("root.txt", ROOT);
        String plain = Processes.program("Interpreter", INTERPRETER) + " " + root;
        Processes.compare(
                "nothing to skip : plain interpreter",
                "./rho run examples/Flow.java --question part1 " + root,
                plain,
                ROUNDS);
        Path inputs = Path.of(args[0]);
        String halting = "./rho run " + Processes.file("Halting.java", halting()) + " " + inputs.resolve("halting.txt");
        Processes.compare("2018/21 : start", halting, halting + " --steps 0", ROUNDS);
        for (String example : List.of("Safe", "Flow", "Coprocessor")) {
            String run = "./rho run examples/" + example + ".java "
                    + inputs.resolve(example.toLowerCase(Locale.ROOT) + ".txt");
            Processes.compare(example + " : start", run, run + " --steps 0", ROUNDS);
        }
    }

    /** The machine of the example Flow, which is asked what it compares register 0 with: first, and last before a repeat. */
    private static String halting() throws IOException {
        return Files.readString(Path.of("examples/Flow.java")).replaceAll("(?s)spec.question\\(.*", """
                spec.question("both", run -> {
                    List<Line> program = run.state(0).program();
                    Line test = program.stream().filter(line -> line.name().equals("eqrr")).findFirst().orElseThrow();
                    java.util.Set<Long> seen = new java.util.LinkedHashSet<>();
                    java.math.BigInteger step = java.math.BigInteger.ZERO;
                    do {
                        step = run.first(step.add(java.math.BigInteger.ONE), Machine.at(program.indexOf(test)));
                    } while (seen.add(run.state(step).get((int) (test.a() + test.b()))));
                    return List.copyOf(seen).get(0) + " " + List.copyOf(seen).get(seen.size() - 1);
                });
                }}
                """);
    }
}
