import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import rho.spi.Counts;
import rho.spi.Input;
import rho.spi.Loaded;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Moved;
import rho.spi.Spec;

/**
 * Advent of Code 2022, day 11. Items never affect each other, so each is a part. An item soon goes round and round the
 * same monkeys, and carries a tally of who has inspected it.
 */
public class Monkeys implements Modelled<List<Loaded<Monkeys.Item, Counts<Integer>>>> {
    record Item(int monkey, long worry) {}

    record Monkey(boolean multiplies, String operand, long divisor, int ifDivisible, int otherwise) {
        long inspect(long worry) {
            long by = operand.equals("old") ? worry : Long.parseLong(operand);
            return multiplies ? worry * by : worry + by;
        }
    }

    private static final String NOTES = String.join(
            "\\s+",
            "Monkey (\\d{1,9}):",
            "Starting items:((?:[ ,]+\\d{1,18})*)",
            "Operation: new = old ([+*]) (old|\\d{1,9})",
            "Test: divisible by ([1-9]\\d{0,8})",
            "If true: throw to monkey (\\d{1,9})",
            "If false: throw to monkey (\\d{1,9})");

    private final List<Monkey> monkeys = new ArrayList<>();
    private boolean relief;

    /** No test can tell two worries apart that differ by this much. */
    private long allDivisors = 1;

    @Override
    public List<Loaded<Item, Counts<Integer>>> parse(Input input) {
        relief = input.isFor("part1");
        List<MatchResult> notes = input.tokens(NOTES);
        List<Loaded<Item, Counts<Integer>>> items = new ArrayList<>();
        for (MatchResult note : notes) {
            int me = monkeys.size();
            Monkey monkey = new Monkey(
                    note.group(3).equals("*"), note.group(4), number(note, 5), number(note, 6), number(note, 7));
            if (number(note, 1) != me) {
                throw input.error(note.start(1), "expected monkey " + me);
            }
            for (int target : List.of(6, 7)) {
                if (number(note, target) == me || number(note, target) >= notes.size()) {
                    throw input.error(note.start(target), "expected one of the other monkeys");
                }
            }
            monkeys.add(monkey);
            allDivisors *= monkey.divisor();
            Pattern.compile("\\d+")
                    .matcher(note.group(2))
                    .results()
                    .forEach(worry ->
                            items.add(new Loaded<>(new Item(me, Long.parseLong(worry.group())), Counts.empty())));
        }
        return items;
    }

    private static int number(MatchResult note, int group) {
        return Integer.parseInt(note.group(group));
    }

    @Override
    public Model<List<Loaded<Item, Counts<Integer>>>> model() {
        return Model.parts(Model.carry(this::round));
    }

    /** An item that is thrown to a later monkey is inspected again in the same round. */
    private Moved<Item, Counts<Integer>> round(Item before) {
        List<Integer> inspectors = new ArrayList<>();
        Item item = before;
        do {
            inspectors.add(item.monkey());
            item = thrown(item);
        } while (item.monkey() > inspectors.get(inspectors.size() - 1));
        return new Moved<>(item, Counts.of(inspectors));
    }

    private Item thrown(Item item) {
        Monkey monkey = monkeys.get(item.monkey());
        long worry = relief ? monkey.inspect(item.worry()) / 3 : monkey.inspect(item.worry()) % allDivisors;
        return new Item(worry % monkey.divisor() == 0 ? monkey.ifDivisible() : monkey.otherwise(), worry);
    }

    /** The two largest tallies, multiplied. */
    @Override
    public Object value(List<Loaded<Item, Counts<Integer>>> items) {
        Counts<Integer> tally = items.stream().map(Loaded::load).reduce(Counts.empty(), Counts::plus);
        return IntStream.range(0, monkeys.size())
                .mapToObj(tally::get)
                .sorted(Comparator.reverseOrder())
                .limit(2)
                .reduce(BigInteger.ONE, BigInteger::multiply);
    }

    @Override
    public void declare(Spec<List<Loaded<Item, Counts<Integer>>>> spec) {
        spec.about("Monkeys that throw your items to each other (Advent of Code 2022, day 11)");
        spec.input("the notes on each monkey");
        spec.question("part1", run -> run.value(20));
        spec.question("part2", run -> run.value(10_000));
        spec.example(EXAMPLE).answer("part1", 10_605).answer("part2", 2_713_310_158L);
    }

    static final String EXAMPLE = """
            Monkey 0:
              Starting items: 79, 98
              Operation: new = old * 19
              Test: divisible by 23
                If true: throw to monkey 2
                If false: throw to monkey 3

            Monkey 1:
              Starting items: 54, 65, 75, 74
              Operation: new = old + 6
              Test: divisible by 19
                If true: throw to monkey 2
                If false: throw to monkey 0

            Monkey 2:
              Starting items: 79, 60, 97
              Operation: new = old * old
              Test: divisible by 13
                If true: throw to monkey 1
                If false: throw to monkey 3

            Monkey 3:
              Starting items: 74
              Operation: new = old + 3
              Test: divisible by 17
                If true: throw to monkey 0
                If false: throw to monkey 1
            """;
}
