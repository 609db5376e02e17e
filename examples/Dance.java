import java.util.*;
import rho.spi.*;

/** Advent of Code 2017, day 16. A whole dance is one step. It is plain, as a partner move looks at the letters. */
public class Dance implements Puzzle<String> {
    static final Param<Integer> DANCERS = Param.integer("dancers", 16, 1, 26, "how many programs dance");

    record Move(char kind, int a, int b) {}

    private final List<Move> moves = new ArrayList<>();

    @Override
    public String parse(Input input) {
        for (var match : input.tokens("s\\d\\d?|x\\d\\d?/\\d\\d?|p[a-z]/[a-z]")) {
            char kind = match.group().charAt(0);
            int[] args = Arrays.stream(match.group().substring(1).split("/", -1))
                    .mapToInt(arg -> kind == 'p' ? arg.charAt(0) - 'a' : Integer.parseInt(arg))
                    .toArray();
            if (kind != 's' && Math.max(args[0], args[1]) >= input.get(DANCERS)) {
                throw input.error(match.start(), "there are too few dancers for this move: see -p dancers=N");
            }
            moves.add(new Move(kind, args[0], args[args.length - 1]));
        }
        return "abcdefghijklmnopqrstuvwxyz".substring(0, input.get(DANCERS));
    }

    @Override
    public String step(String before) {
        List<Integer> line = new ArrayList<>(before.chars().boxed().toList());
        for (Move move : moves) {
            switch (move.kind) {
                case 's' -> Collections.rotate(line, move.a);
                case 'x' -> Collections.swap(line, move.a, move.b);
                default -> Collections.swap(line, line.indexOf('a' + move.a), line.indexOf('a' + move.b));
            }
        }
        return String.join("", line.stream().map(Character::toString).toList());
    }

    @Override
    public void declare(Spec<String> spec) {
        spec.about("Programs that spin, exchange and partner (Advent of Code 2017, day 16)");
        spec.param(DANCERS);
        spec.question("part1", run -> run.value(1));
        spec.question("part2", run -> run.value(1_000_000_000));
        spec.example("s1,x3/4,pe/b").with(DANCERS, "5").answer("part1", "baedc").value(2, "ceadb");
    }
}
