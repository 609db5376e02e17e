import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import rho.grid.Grid;
import rho.machine.*;
import rho.spi.*;

/** Advent of Code 2018, day 19. One register is the program counter, so any instruction may be a jump. */
public class Flow implements Modelled<Machine<Flow.Line>> {
    static final Param<Long> START =
            Param.number("start", 0, Long.MIN_VALUE, Long.MAX_VALUE, "register 0 at the start");
    private static final int REGISTERS = 6;
    private static final String LINE =
            "#ip +([0-5])\\b|((?:add|mul|ban|bor|set)[ri]|(?:gt|eq)(?:ir|ri|rr)) +(\\d{1,18}) +(\\d{1,18}) +([0-5])\\b";

    record Line(String name, long a, long b, int c) {
        boolean readsA() {
            return !name.endsWith("ir") && !name.equals("seti");
        }

        boolean readsB() {
            return name.endsWith("r") && !name.equals("setr");
        }

        @Override
        public String toString() {
            return name + " " + a + " " + b + " " + c;
        }
    }

    private int counter;

    @Override
    public Machine<Line> parse(Input input) {
        List<MatchResult> lines = input.tokens(LINE);
        if (lines.get(0).group(1) == null) {
            throw input.error(0, "expected #ip, and the register of the program counter");
        }
        counter = Integer.parseInt(lines.get(0).group(1));
        return Machine.of(
                lines.stream().skip(1).map(line -> parse(line, input)).toList(), input.get(START), 0, 0, 0, 0, 0);
    }

    private static Line parse(MatchResult text, Input input) {
        if (text.group(1) != null) {
            throw input.error(text.start(), "#ip may stand only on the first line");
        }
        Line line = new Line(
                text.group(2),
                Long.parseLong(text.group(3)),
                Long.parseLong(text.group(4)),
                Integer.parseInt(text.group(5)));
        if ((line.readsA() && line.a >= REGISTERS) || (line.readsB() && line.b >= REGISTERS)) {
            throw input.error(text.start(), "the registers are 0 to 5");
        }
        return line;
    }

    @Override
    public Model<Machine<Line>> model() {
        return Machine.model(this::execute);
    }

    private void execute(Line line, Cpu<Line> cpu) {
        cpu.set(counter, Word.of(cpu.line()));
        Word a = line.readsA() ? cpu.get((int) line.a) : Word.of(line.a);
        Word b = line.readsB() ? cpu.get((int) line.b) : Word.of(line.b);
        cpu.set(
                line.c,
                switch (line.name.substring(0, 2)) {
                    case "ad" -> a.plus(b);
                    case "mu" -> a.times(b);
                    case "ba" -> a.and(b);
                    case "bo" -> a.or(b);
                    case "gt" -> a.greaterThan(b);
                    case "eq" -> a.equalTo(b);
                    default -> a;
                });
        cpu.goTo(cpu.get(counter).plus(1));
    }

    @Override
    public Object value(Machine<Line> machine) {
        return machine.get(0);
    }

    @Override
    public Optional<Grid> frame(Machine<Line> machine) {
        return Optional.of(machine.frame("012345"));
    }

    @Override
    public void declare(Spec<Machine<Line>> spec) {
        spec.about("A program whose counter is a register (Advent of Code 2018, day 19)");
        spec.input("#ip and a register, and then an instruction a line");
        spec.param(START);
        spec.question("part1", run -> run.value(run.end()));
        spec.question("part2", run -> run.value(run.end())).with(START, "1");
        spec.example("#ip 0\nseti 5 0 1\nseti 6 0 2\naddi 0 1 0\naddr 1 2 3\nsetr 1 0 0\nseti 8 0 4\nseti 9 0 5")
                .answer("part1", 6);
    }
}
