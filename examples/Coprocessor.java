import java.util.List;
import java.util.Optional;
import rho.grid.Grid;
import rho.machine.*;
import rho.spi.*;

/** Advent of Code 2017, day 23. One more register, which no instruction can name, counts the multiplications. */
public class Coprocessor implements Modelled<Machine<Coprocessor.Line>> {
    static final Param<Long> A = Param.number("a", 0, Long.MIN_VALUE, Long.MAX_VALUE, "register a at the start");
    private static final String REGISTERS = "abcdefgh";
    private static final int TALLY = REGISTERS.length();
    private static final String LINE = "(set|sub|mul|jnz) +([a-h]|(?<=jnz )-?\\d{1,18}) +([a-h]|-?\\d{1,18})\\b";

    record Line(String name, String x, String y) {
        @Override
        public String toString() {
            return String.join(" ", name, x, y);
        }
    }

    @Override
    public Machine<Line> parse(Input input) {
        List<Line> program = input.tokens(LINE).stream()
                .map(line -> new Line(line.group(1), line.group(2), line.group(3)))
                .toList();
        long[] registers = new long[TALLY + 1];
        registers[0] = input.get(A);
        return Machine.of(program, registers);
    }

    @Override
    public Model<Machine<Line>> model() {
        return Machine.model(Coprocessor::execute);
    }

    private static void execute(Line line, Cpu<Line> cpu) {
        int register = REGISTERS.indexOf(line.x);
        Word x = read(line.x, cpu);
        Word y = read(line.y, cpu);
        switch (line.name) {
            case "set" -> cpu.set(register, y);
            case "sub" -> cpu.set(register, x.minus(y));
            case "mul" -> {
                cpu.set(register, x.times(y));
                cpu.set(TALLY, cpu.get(TALLY).plus(1));
            }
            default -> cpu.jumpIf(x, y);
        }
    }

    private static Word read(String operand, Cpu<Line> cpu) {
        return REGISTERS.contains(operand) ? cpu.get(REGISTERS.indexOf(operand)) : Word.of(Long.parseLong(operand));
    }

    @Override
    public Object value(Machine<Line> machine) {
        return machine.get(REGISTERS.indexOf('h'));
    }

    @Override
    public Optional<Grid> frame(Machine<Line> machine) {
        return Optional.of(machine.frame(REGISTERS + "m"));
    }

    @Override
    public void declare(Spec<Machine<Line>> spec) {
        spec.about("A program that tests numbers by trying every product (Advent of Code 2017, day 23)");
        spec.input("an instruction a line: set, sub, mul or jnz");
        spec.param(A);
        spec.question("part1", run -> run.state(run.end()).get(TALLY));
        spec.question("part2", run -> run.value(run.end())).with(A, "1");
        spec.example("set b 1000000\nset g b\nmul g a\nsub h -3\nsub h a\nsub b 1\njnz b -5")
                .answer("part1", 1_000_000)
                .answer("part2", 2_000_000);
    }
}
