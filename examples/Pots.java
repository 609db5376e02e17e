import java.math.BigInteger;
import java.util.*;
import java.util.stream.IntStream;
import rho.spi.*;

/** Advent of Code 2018, day 12. The plants end up gliding: the shape is the row, and the offset its first plant. */
public class Pots implements Drift<String> {
    private final Set<String> grows = new HashSet<>();

    @Override
    public Shifted<String> parse(Input input) {
        var tokens = input.tokens("\\Ainitial state: *([#.]+)|(?!\\A|\\.{5} *=> *#)([#.]{5}) *=> *([#.])");
        tokens.stream().filter(rule -> "#".equals(rule.group(3))).forEach(rule -> grows.add(rule.group(2)));
        return trimmed(tokens.get(0).group(1), 0);
    }

    @Override
    public Shifted<String> move(String pots) {
        String padded = "...." + pots + "....";
        StringBuilder next = new StringBuilder();
        for (int i = 0; i + 5 <= padded.length(); i++) {
            next.append(grows.contains(padded.substring(i, i + 5)) ? '#' : '.');
        }
        return trimmed(next.toString(), -2);
    }

    private static Shifted<String> trimmed(String pots, int firstPot) {
        int first = pots.indexOf('#');
        return first < 0
                ? new Shifted<>("", 0)
                : new Shifted<>(pots.substring(first, pots.lastIndexOf('#') + 1), firstPot + first);
    }

    @Override
    public Object value(Shifted<String> row) {
        return IntStream.range(0, row.shape().length())
                .filter(pot -> row.shape().charAt(pot) == '#')
                .mapToObj(pot -> row.offset().add(BigInteger.valueOf(pot)))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    @Override
    public void declare(Spec<Shifted<String>> spec) {
        spec.about("Plants in an endless row of pots (Advent of Code 2018, day 12)");
        spec.question("part1", run -> run.value(20));
        spec.question("part2", run -> run.value(50_000_000_000L));
        spec.example(EXAMPLE).answer("part1", 325);
    }

    static final String EXAMPLE = """
            initial state: #..#.#..##......###...###

            ...## => #
            ..#.. => #
            .#... => #
            .#.#. => #
            .#.## => #
            .##.. => #
            .#### => #
            #.#.# => #
            #.### => #
            ##.#. => #
            ##.## => #
            ###.. => #
            ###.# => #
            ####. => #
            """;
}
