package rho.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rho.engine.Answer;
import rho.engine.Rho;
import rho.engine.Simulation;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.NoAnswerException;
import rho.spi.Spec;

/** Random programs of two dialects, against plain interpreters. */
class MachineTest {
    private static final int HORIZON = 60_000;

    /** A name and three numbers. An operand from 1000 on is a register. */
    private record Line(String name, long x, long y, int z) {}

    private static final int R = 1000;

    /** A machine as a person would write it. It throws on an overflow. */
    private static final class Plain {
        final List<Line> program;
        final long[] r;
        long at;

        Plain(List<Line> program, long[] registers) {
            this.program = new ArrayList<>(program);
            this.r = registers.clone();
        }

        long read(long operand) {
            return operand >= R && operand < R + r.length ? r[(int) operand - R] : operand;
        }

        void step(boolean counterIsARegister) {
            if (at < 0 || at >= program.size()) {
                return;
            }
            Line line = program.get((int) at);
            r[0] = counterIsARegister ? at : r[0];
            long x = read(line.x);
            long y = read(line.y);
            switch (line.name) {
                case "jnz" -> at += x != 0 ? y - 1 : 0;
                case "tgl" -> {
                    if (at + x >= 0 && at + x < program.size()) {
                        program.set((int) (at + x), toggled(program.get((int) (at + x))));
                    }
                }
                default ->
                    r[line.z] = switch (line.name) {
                        case "add" -> Math.addExact(x, y);
                        case "sub" -> Math.subtractExact(x, y);
                        case "mul" -> Math.multiplyExact(x, y);
                        case "mod" -> x % y;
                        case "and" -> x & y;
                        case "eq" -> x == y ? 1 : 0;
                        default -> x > y ? 1 : 0;
                    };
            }
            at = (counterIsARegister ? r[0] : at) + 1;
        }

        @Override
        public String toString() {
            return Arrays.toString(r) + " " + at + " " + program;
        }
    }

    private static Line toggled(Line line) {
        return new Line(line.name.equals("add") ? "sub" : "add", line.x, line.y, line.z);
    }

    private static Model<Machine<Line>> model(boolean counterIsARegister) {
        return Machine.model((line, cpu) -> {
            if (counterIsARegister) {
                cpu.set(0, Word.of(cpu.line()));
            }
            LongFunction<Word> read =
                    operand -> operand >= R && operand < R + 6 ? cpu.get((int) operand - R) : Word.of(operand);
            Word x = read.apply(line.x);
            Word y = read.apply(line.y);
            switch (line.name) {
                case "jnz" -> cpu.jumpIf(x, y);
                case "tgl" -> cpu.rewrite(x.plus(cpu.line()), MachineTest::toggled);
                default ->
                    cpu.set(
                            line.z,
                            switch (line.name) {
                                case "add" -> x.plus(y);
                                case "sub" -> x.minus(y);
                                case "mul" -> x.times(y);
                                case "mod" -> x.remainder(y);
                                case "and" -> x.and(y);
                                case "eq" -> x.equalTo(y);
                                default -> x.greaterThan(y);
                            });
            }
            if (counterIsARegister) {
                cpu.goTo(cpu.get(0).plus(1));
            }
        });
    }

    /** Nested counting loops with random bodies, since a wholly random program seldom loops for long. */
    private record Writer(Random random, boolean counterIsARegister, List<Line> lines) {
        long operand() {
            return random.nextBoolean()
                    ? R + 1 + random.nextInt(5)
                    : random.nextInt(20) == 0 ? 1L << random.nextInt(63) : random.nextInt(-3, 8);
        }

        void jumpIf(int register, int to) {
            if (counterIsARegister) {
                lines.add(new Line("eq", R + register, 0, 5));
                lines.add(new Line("add", R + 5, R, 0));
                lines.add(new Line("add", to - 1, 0, 0));
            } else {
                lines.add(new Line("jnz", R + register, to - lines.size(), 1));
            }
        }

        void block(int depth) {
            for (int count = 1 + random.nextInt(3); count > 0; count--) {
                int target = random.nextInt(6) == 0 ? 1 + random.nextInt(5) : 4;
                switch (random.nextInt(depth < 3 ? 9 : 5)) {
                    case 0, 1 -> lines.add(new Line("add", R + target, operand(), target));
                    case 2 ->
                        lines.add(new Line(
                                List.of("add", "sub", "mul", "mod", "and", "eq", "gt")
                                        .get(random.nextInt(7)),
                                operand(),
                                operand(),
                                4 + random.nextInt(2)));
                    case 3 -> {
                        lines.add(new Line(random.nextBoolean() ? "eq" : "gt", operand(), random.nextInt(60), 5));
                        jumpIf(5, lines.size() + (counterIsARegister ? 4 : 2));
                        lines.add(new Line("add", R + target, 1, target));
                    }
                    case 4 ->
                        lines.add(
                                random.nextInt(4) == 0 && !counterIsARegister
                                        ? new Line("tgl", random.nextInt(-4, 5), 0, 4)
                                        : new Line("sub", R + 4, 2, 4));
                    default -> loop(depth + 1);
                }
            }
        }

        void loop(int counter) {
            lines.add(new Line(
                    "add",
                    random.nextInt(4) == 0 ? operand() : 0,
                    1 + random.nextInt(random.nextBoolean() ? 12 : 200),
                    counter));
            int first = lines.size();
            block(counter);
            lines.add(new Line("sub", R + counter, random.nextInt(8) == 0 ? 2 : 1, counter));
            boolean compares = random.nextBoolean();
            if (compares) {
                lines.add(new Line("gt", R + counter, 0, 5));
            }
            jumpIf(compares ? 5 : counter, first);
        }
    }

    private static Simulation start(List<Line> program, long[] registers, boolean counterIsARegister, int stop) {
        return Rho.load()
                .puzzle(() -> new Modelled<Machine<Line>>() {
                    @Override
                    public Machine<Line> parse(Input input) {
                        return Machine.of(program, registers);
                    }

                    @Override
                    public Model<Machine<Line>> model() {
                        return MachineTest.model(counterIsARegister);
                    }

                    @Override
                    public Object value(Machine<Line> machine) {
                        return Arrays.toString(machine.registers()) + " " + machine.line() + " " + machine.program();
                    }

                    @Override
                    public void declare(Spec<Machine<Line>> spec) {
                        spec.question("next", run -> run.first(BigInteger.valueOf(100), Machine.at(stop)));
                        spec.question("ever", run -> run.ever(Machine.at(stop)));
                    }
                })
                .start();
    }

    @Property(seed = "1", tries = 400)
    @StatisticsReport(onFailureOnly = true)
    void everyStepIsThatOfAPlainInterpreter(@ForAll long seed, @ForAll boolean counterIsARegister) {
        Random random = new Random(seed);
        Writer writer = new Writer(random, counterIsARegister, new ArrayList<>());
        writer.loop(1);
        writer.block(0);
        long[] registers = random.longs(6, -2, 9).toArray();
        int stop = random.nextInt(writer.lines.size());
        Plain plain = new Plain(writer.lines, registers);
        Simulation run = start(writer.lines, registers, counterIsARegister, stop);
        Set<Integer> asked = random.ints(12, 0, HORIZON)
                .map(step -> step >> random.nextInt(6))
                .boxed()
                .collect(Collectors.toSet());
        Map<Integer, String> expected = new HashMap<>();
        long visit = -1;
        for (int step = 0; step < HORIZON; step++) {
            if (asked.contains(step)) {
                expected.put(step, plain.toString());
            }
            visit = visit < 0 && step >= 100 && plain.at == stop ? step : visit;
            if (plain.at < 0 || plain.at >= plain.program.size()) {
                assertThat(run.end().step()).contains(BigInteger.valueOf(step));
                expected.put(step + 1000, plain.toString());
                Statistics.collect("halts");
                break;
            }
            try {
                plain.step(counterIsARegister);
            } catch (ArithmeticException e) {
                int last = step;
                assertThatThrownBy(() -> run.value(last + 1L + random.nextInt(HORIZON)))
                        .isInstanceOf(NoAnswerException.class)
                        .hasMessageContaining("line " + plain.at + " (");
                Statistics.collect("overflows");
                break;
            }
        }
        expected.forEach((step, state) -> {
            Answer answer = run.value(step);
            assertThat(answer.text()).as("step %d", step).isEqualTo(state);
            Statistics.label("skips").collect(answer.proof().toString().contains(" laps of "));
        });
        if (visit >= 0) {
            assertThat(run.answer("next").text()).isEqualTo("" + visit);
        }
        Statistics.coverage(coverage -> List.of("halts", "overflows")
                .forEach(outcome -> coverage.check(outcome).count(n -> n >= 10)));
        Statistics.label("skips").coverage(coverage -> coverage.check(true).percentage(share -> share > 30));
    }

    private static Simulation start(int stop, Line... program) {
        return start(List.of(program), new long[6], false, stop);
    }

    @Test
    void aFrameShowsTheLineAndTheRegisters() {
        assertThat(Machine.of(List.of("inc a"), 7, -2)
                        .frame("ab")
                        .toString()
                        .lines()
                        .map(String::strip))
                .containsExactly("0 inc a", "a 7", "b -2");
    }

    @Test
    void loopsNestToAnyDepth() {
        List<Line> program = new ArrayList<>();
        IntStream.range(0, 5).forEach(counter -> program.add(new Line("add", 2000, 0, counter)));
        program.add(new Line("add", R + 5, 1, 5));
        for (int counter = 4; counter >= 0; counter--) {
            program.add(new Line("sub", R + counter, 1, counter));
            program.add(new Line("jnz", R + counter, counter + 1 - program.size(), 0));
        }
        assertThat(start(program, new long[6], false, 0).end().text()).startsWith("[0, 0, 0, 0, 0, 32000000000000000]");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 100, 499, 500, 50_000})
    void aLoopThatChangesNothingIsProvedAtAnyLength(int pairs) {
        List<Line> program = new ArrayList<>(List.of(
                new Line("add", 1_000_000_000, 0, 2),
                new Line("sub", R + 2, 1, 2),
                new Line("jnz", R + 2, -1, 0),
                new Line("add", 5, 0, 0)));
        for (int pair = 0; pair < pairs; pair++) {
            program.add(new Line("add", R + 1, 1, 1));
            program.add(new Line("sub", R + 1, 1, 1));
        }
        program.add(new Line("jnz", 1, -2L * pairs, 0));
        long far = 1_000_000_000_000_000_000L;
        long intoLap = (far - 2_000_000_002L) % (2L * pairs + 1);

        Simulation run = start(program, new long[6], false, 0);
        Answer answer = run.value(far);
        assertThat(answer.text()).startsWith("[5, " + intoLap % 2 + ", 0, 0, 0, 0] " + (4 + intoLap) + " ");
        assertThat(answer.evidence()).isEqualTo(Evidence.PROVED);
        assertThat(run.cycle().period()).isEqualTo(2L * pairs + 1);
    }

    @Test
    void aLoopThatIsNeverTakenIsTracedEverMoreSeldom() throws Trace.CannotSkip {
        LoopCode loop = LoopCode.of(0, new Trace(new long[1], 1), new Routine.Library());
        BackwardJump jump = new BackwardJump();
        int traces = 0;
        for (int lap = 0; lap < 1_000_000; lap++) {
            if (jump.isDue() && jump.failed()) {
                jump.add(loop);
                traces++;
            }
        }
        assertThat(traces).isBetween(1, 50);
    }

    @Test
    void aProgramThatLoopsSaysSoAndOneThatCountsForEverNamesItsOverflow() {
        Simulation circling =
                start(4, new Line("add", R, 7, 0), new Line("mod", R, 1_000_003, 0), new Line("jnz", 1, -2, 0));
        assertThatThrownBy(circling::end).hasMessageContaining("never ends (proved)");
        assertThat(circling.cycle().period()).isEqualTo(3_000_009);
        Answer ever = circling.answer("ever");
        assertThat(List.of(ever.value(), ever.evidence())).containsExactly(false, Evidence.PROVED);
        Simulation counting = start(0, new Line("add", R, 1, 0), new Line("jnz", 1, -1, 0));
        assertThatThrownBy(counting::end).hasMessageFindingMatch("never ends.*line 0 .*overflows");
        assertThat(counting.value(BigInteger.TWO.pow(64).subtract(BigInteger.TWO))
                        .text())
                .startsWith("[" + Long.MAX_VALUE);
    }
}
