import java.util.List;
import java.util.Optional;
import rho.grid.Grid;
import rho.machine.*;
import rho.spi.*;

/** Advent of Code 2016, day 23. A program that multiplies by counting, and changes its own instructions. */
public class Safe implements Modelled<Machine<Safe.Line>> {
    static final Param<Long> A = Param.number("a", 7, Long.MIN_VALUE, Long.MAX_VALUE, "register a at the start");
    private static final String REGISTERS = "abcd";
    private static final String LINE =
            "(inc|dec|tgl) +([a-d]|-?\\d{1,18})\\b|(cpy|jnz) +([a-d]|-?\\d{1,18}) +([a-d]|-?\\d{1,18})\\b";

    /** The second operand is empty if there is only one. */
    record Line(String name, String x, String y) {
        Line toggled() {
            String other = y.isEmpty() ? (name.equals("inc") ? "dec" : "inc") : (name.equals("jnz") ? "cpy" : "jnz");
            return new Line(other, x, y);
        }

        @Override
        public String toString() {
            return String.join(" ", name, x, y).strip();
        }
    }

    @Override
    public Machine<Line> parse(Input input) {
        List<Line> program = input.tokens(LINE).stream()
                .map(line -> line.group(1) != null
                        ? new Line(line.group(1), line.group(2), "")
                        : new Line(line.group(3), line.group(4), line.group(5)))
                .toList();
        return Machine.of(program, input.get(A), 0, 0, 0);
    }

    @Override
    public Model<Machine<Line>> model() {
        return Machine.model(Safe::execute);
    }

    private static void execute(Line line, Cpu<Line> cpu) {
        Word x = read(line.x, cpu);
        switch (line.name) {
            case "inc" -> write(line.x, x.plus(1), cpu);
            case "dec" -> write(line.x, x.plus(-1), cpu);
            case "cpy" -> write(line.y, x, cpu);
            case "jnz" -> cpu.jumpIf(x, read(line.y, cpu));
            default -> cpu.rewrite(x.plus(cpu.line()), Line::toggled);
        }
    }

    private static Word read(String operand, Cpu<Line> cpu) {
        return REGISTERS.contains(operand) ? cpu.get(REGISTERS.indexOf(operand)) : Word.of(Long.parseLong(operand));
    }

    /** A toggled instruction may write to a number, and then does nothing. */
    private static void write(String operand, Word value, Cpu<Line> cpu) {
        if (REGISTERS.contains(operand)) {
            cpu.set(REGISTERS.indexOf(operand), value);
        }
    }

    @Override
    public Object value(Machine<Line> machine) {
        return machine.get(0);
    }

    @Override
    public Optional<Grid> frame(Machine<Line> machine) {
        return Optional.of(machine.frame(REGISTERS));
    }

    @Override
    public void declare(Spec<Machine<Line>> spec) {
        spec.about("A program that opens a safe, and toggles its own instructions (Advent of Code 2016, day 23)");
        spec.input("an instruction a line: cpy, inc, dec, jnz or tgl");
        spec.param(A);
        spec.question("part1", run -> run.value(run.end()));
        spec.question("part2", run -> run.value(run.end())).with(A, "12");
        spec.example("cpy 2 a\ntgl a\ntgl a\ntgl a\ncpy 1 a\ndec a\ndec a").answer("part1", 3);
        spec.example("product", "cpy 1000000 c\ncpy 3000000 b\ninc a\ndec b\njnz b -2\ndec c\njnz c -5")
                .answer("part1", 3_000_000_000_007L);
    }
}
