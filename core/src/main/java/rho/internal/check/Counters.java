package rho.internal.check;

import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Orbit;
import rho.internal.model.PlainSteps;
import rho.internal.purity.Contents;
import rho.spi.Longs;
import rho.spi.Problem;

/** Looks for a number in the state that moves by the same amount at every step, and so keeps it from repeating. */
public final class Counters {
    private static final int STEPS = 1000;

    /** An index that wraps round within this much work is no counter. */
    private static final int LONGEST_WRAP = 1 << 25;

    private static final int DEEPEST = 3;
    private static final int WIDEST = 64;

    private Counters() {}

    public static <S> Optional<Problem> check(PlainSteps<S> plain, Orbit<S> orbit, S first) {
        S state = first;
        if (plain.model().repeating(state).isEmpty()) {
            return Optional.empty();
        }
        Budget budget = new Budget(LONGEST_WRAP);
        Map<String, BigInteger> before = numbers(plain.model().repeating(state).orElseThrow());
        Map<String, BigInteger> strides = new TreeMap<>();
        for (int step = 0; step < STEPS && (step == 0 || !strides.isEmpty()) && budget.allowsStep(state); step++) {
            try {
                state = plain.step(state);
            } catch (ArithmeticException e) {
                break;
            }
            Map<String, BigInteger> after =
                    numbers(plain.model().repeating(state).orElseThrow());
            Map<String, BigInteger> moved = differences(before, after);
            if (step == 0) {
                strides.putAll(moved);
            }
            strides.entrySet().retainAll(moved.entrySet());
            before = after;
        }
        return strides.entrySet().stream()
                .findFirst()
                .filter(counter ->
                        ShortcutChecks.provedLoop(orbit, LONGEST_WRAP).isEmpty())
                .map(
                        counter -> new Problem(
                                counter.getKey() + " looks like a step counter: it moves by " + counter.getValue()
                                        + " at every step, and no loop was found",
                                "leave it out, or keep only its remainder; for a position or a total, implement Drift or Jump"));
    }

    private static Map<String, BigInteger> differences(Map<String, BigInteger> before, Map<String, BigInteger> after) {
        Map<String, BigInteger> moved = new HashMap<>();
        after.forEach((path, now) -> {
            BigInteger then = before.getOrDefault(path, now);
            if (!then.equals(now)) {
                moved.put(path, now.subtract(then));
            }
        });
        return moved;
    }

    private static Map<String, BigInteger> numbers(Object state) {
        Map<String, BigInteger> numbers = new HashMap<>();
        collect(state, "state", 0, numbers);
        return numbers;
    }

    private static void collect(Object part, String path, int depth, Map<String, BigInteger> numbers) {
        if (part instanceof BigInteger number) {
            numbers.put(path, number);
        } else if (part instanceof Long || part instanceof Integer) {
            numbers.put(path, BigInteger.valueOf(((Number) part).longValue()));
        } else if (part instanceof Longs longs) {
            collect(longs.stream().limit(WIDEST).boxed().toList(), path, depth, numbers);
        } else if (depth < DEEPEST && part instanceof List<?> list) {
            for (int i = 0; i < Math.min(WIDEST, list.size()); i++) {
                collect(Objects.requireNonNullElse(list.get(i), ""), path + "[" + i + "]", depth + 1, numbers);
            }
        } else if (depth < DEEPEST && !(part instanceof Collection<?>)) {
            Contents.fields(part).forEach((name, value) -> collect(value, path + "." + name, depth + 1, numbers));
        }
    }
}
