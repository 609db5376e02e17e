package rho.internal.model;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WholeNumbers;
import rho.internal.purity.Contents;
import rho.internal.purity.Equality;
import rho.internal.purity.Transcript;
import rho.spi.Longs;
import rho.spi.Puzzle;

/** Looks at the states of a walk that is too slow, for signs of the model that would help. These are only advice. */
public final class Symptoms {
    /** A state of this many values takes far longer to copy than to change. */
    private static final long LARGE = 100_000;

    /** A state explodes if it has grown by this factor in the later half of the walk. */
    private static final int EXPLOSION = 16;

    /** A number is looked at over so many stretches of the walk, each twice as long as the one before. */
    private static final int STRETCHES = 8;

    /** What is left to say where rho sees no cause. */
    public static final String TABLE =
            "no end is in sight; docs/models.md has a table of symptoms, and the model for each";

    private static final Pattern PROGRAM_COUNTER =
            Pattern.compile("(?i)(the field )?(pc|ip|(instr\\w*)?(ptr|pointer)|programCounter)");
    private static final Pattern REGISTER = Pattern.compile("(?i)(the field )?(r\\d?|regs?|registers?|acc\\w*|[a-h])");

    /** So many items of a list are each stepped alone. */
    private static final int TRIED_ITEMS = 8;

    private Symptoms() {}

    public static String useParts() {
        return see("parts", "parts") + ", and Parts.all to find where they line up";
    }

    /** Only their names tell a program counter and registers from other numbers. */
    public static Optional<String> machine(Walk<?> walk) {
        Set<String> names = components(walk, 0).keySet();
        return names.stream().anyMatch(PROGRAM_COUNTER.asMatchPredicate())
                        && names.stream().anyMatch(REGISTER.asMatchPredicate())
                ? Optional.of(
                        "the state looks like a program counter and registers; Machine skips a program's loops (docs/machines.md)")
                : Optional.empty();
    }

    public static String see(String factory, String section) {
        return "Model." + factory + " (docs/models.md#" + section + ")";
    }

    /** A state that grows by a factor at each step. It will soon fill the heap, so this is worth saying early. */
    public static Optional<String> explosion(Walk<?> walk) {
        long last = Contents.size(walk.at(walk.walked()));
        return last > LARGE && last > EXPLOSION * Contents.size(walk.another().at(walk.walked() / 2))
                ? Optional.of(String.format(
                        Locale.ROOT,
                        "the state explodes, to about %,d values at step %,d; if only the number"
                                + " of each kind matters, use %s",
                        last,
                        walk.walked(),
                        see("population", "population")))
                : Optional.empty();
    }

    public static Optional<String> growth(Walk<?> walk, String what) {
        long last = Contents.size(walk.at(walk.walked()));
        long first = Contents.size(walk.at(0));
        if (last <= 2 * first || last <= Contents.size(walk.at(walk.walked() / 2)) * 1.1) {
            return Optional.empty();
        }

        return explosion(walk)
                .or(() -> Optional.of(String.format(
                        Locale.ROOT,
                        "the %s only grows, from about %,d values to %,d, and cannot repeat while it does; docs/models.md has a table of symptoms",
                        what,
                        first,
                        last)));
    }

    public static Optional<String> bulk(Walk<?> walk) {
        long size = walk.isLive() ? 0 : Contents.size(walk.at(walk.walked()));
        return size > LARGE
                ? Optional.of(String.format(
                        Locale.ROOT,
                        "each step makes a new state of about %,d values; it may change its argument instead",
                        size))
                : Optional.empty();
    }

    /** A list whose items each do alone what they do together. */
    @SuppressWarnings(
            "unchecked") // A list of one item stands in for the list. If the rule refuses it, there is no advice.
    public static <S> Optional<String> parts(Walk<S> walk, UnaryOperator<S> rule) {
        try {
            for (long step : new long[] {
                0, Math.min(Long.SIZE, walk.walked() / 2), Math.min(Long.SIZE * Long.SIZE, walk.walked())
            }) {
                if (!walk.fields().isEmpty()
                        || !(rule.apply(walk.take(step)) instanceof List<?> together)
                        || together.size() < 2) {
                    return Optional.empty();
                }
                for (int i = 0; i < together.size(); i += 1 + together.size() / TRIED_ITEMS) {
                    // Each is taken from a state of its own, or items that are linked would still affect each other.
                    S alone = (S) new ArrayList<>(((List<?>) walk.take(step)).subList(i, i + 1));
                    if (!Equality.agree(together.subList(i, i + 1), rule.apply(alone))) {
                        return Optional.empty();
                    }
                }
            }
        } catch (RuntimeException e) {
            return Optional.empty();
        }
        return Optional.of(
                "the items of the list move independently, so each may have a short loop; use " + useParts());
    }

    /** Numbers that keep growing, in a state whose other components come round again. */
    public static Optional<String> counters(Walk<?> walk) {
        return counters(walk, name -> true);
    }

    /** The same, of numbers that gain as much at every step. Unlike a total, such a number tells nothing new. */
    public static Optional<String> stepCounters(Walk<?> walk) {
        return counters(walk, name -> {
            List<BigInteger> numbers = LongStream.rangeClosed(0, Math.min(walk.walked(), Long.SIZE))
                    .mapToObj(step -> WholeNumbers.of(components(walk, step).getOrDefault(name, ""))
                            .orElse(BigInteger.ZERO))
                    .toList();
            return IntStream.range(1, numbers.size())
                            .mapToObj(i -> numbers.get(i).subtract(numbers.get(i - 1)))
                            .distinct()
                            .count()
                    == 1;
        });
    }

    private static Optional<String> counters(Walk<?> walk, Predicate<String> counts) {
        long half = walk.walked() / 2;
        List<Map<String, Object>> seen = IntStream.rangeClosed(0, STRETCHES)
                .mapToObj(i -> components(walk, walk.walked() >> (STRETCHES - i)))
                .toList();
        List<String> growing = seen.get(0).keySet().stream()
                .filter(name -> keepsGrowing(seen, name) && counts.test(name))
                .toList();
        Map<String, Object> rest = without(growing, walk, half);
        if (growing.isEmpty() || rest.isEmpty()) {
            return Optional.empty();
        }
        for (long step = half + 1; step <= walk.walked(); step++) {
            if (rest.equals(without(growing, walk, step))) {
                boolean isOne = growing.size() == 1;
                return Optional.of(String.join(" and ", growing) + (isOne ? " keeps" : " keep")
                        + " growing while the rest of the state repeats; leave "
                        + (isOne
                                ? "it out, or use " + see("drift", "drift")
                                : "them out, or use " + see("carry", "carry-and-repeat")));
            }
        }
        return Optional.empty();
    }

    /** A number that grows with the steps gains more in each stretch. One that wanders hardly ever does. */
    private static boolean keepsGrowing(List<Map<String, Object>> seen, String name) {
        List<BigInteger> numbers = seen.stream()
                .flatMap(state -> WholeNumbers.of(state.getOrDefault(name, "")).stream())
                .toList();
        return numbers.size() == seen.size()
                && IntStream.range(2, numbers.size())
                        .allMatch(i -> numbers.get(i)
                                        .subtract(numbers.get(i - 1))
                                        .abs()
                                        .compareTo(numbers.get(i - 1)
                                                .subtract(numbers.get(i - 2))
                                                .abs())
                                > 0);
    }

    private static Map<String, Object> without(List<String> names, Walk<?> walk, long step) {
        Map<String, Object> rest = components(walk, step);
        names.forEach(rest::remove);
        return rest;
    }

    /** The components of a step, the puzzle's fields among them, in a form that lasts. */
    private static Map<String, Object> components(Walk<?> walk, long step) {
        Object state = walk.at(step);
        Map<String, Object> named = components(state);
        if (named.isEmpty() && !walk.fields().isEmpty()) {
            named.put("the state", state);
        }
        named.putAll(walk.fields());
        if (walk.isLive()) {
            named.replaceAll((name, part) ->
                    Contents.isConstant(part) ? part : Transcript.of(part, any -> any instanceof Puzzle));
        }
        return named;
    }

    /** The fields of a state, or the items of a short row, by their names. */
    private static Map<String, Object> components(Object state) {
        List<?> items = state instanceof Longs longs
                ? longs.stream().boxed().toList()
                : state instanceof List<?> list
                        ? list
                        : state.getClass().isArray() && Array.getLength(state) <= Long.SIZE
                                ? IntStream.range(0, Array.getLength(state))
                                        .mapToObj(i -> Array.get(state, i))
                                        .toList()
                                : List.of();
        Map<String, Object> named = items.isEmpty() ? Contents.fields(state) : new LinkedHashMap<>();
        for (int i = 0; i < items.size() && items.size() <= Long.SIZE; i++) {
            named.put("item " + i, Objects.requireNonNullElse(items.get(i), "null"));
        }
        return named;
    }
}
