package rho.internal.guess;

import static java.util.stream.Collectors.joining;
import static rho.internal.model.Symptoms.see;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import rho.internal.cycle.Laps;
import rho.internal.model.Symptoms;
import rho.spi.Cycle;
import rho.spi.Formula;

/** Names the model that would prove a guess, from which numbers do what. */
final class ProvingModel {
    /** No walk finds a loop of more bits than this in a reasonable time. */
    private static final int WALKABLE_BITS = 30;

    private static final int MOST_NAMES = 3;

    private ProvingModel() {}

    static String of(NumberPatterns patterns) {
        List<String> growing = new ArrayList<>();
        Set<Double> rates = new HashSet<>();
        Map<String, Formula> others = new LinkedHashMap<>();
        TreeMap<BigInteger, String> looping = new TreeMap<>();
        BigInteger period = BigInteger.ONE;
        for (int i = 0; i < patterns.names().size(); i++) {
            String name = patterns.names().get(i);
            Optional<Cycle> laps = NumberPatterns.steadyLaps(patterns.formulas().get(i));
            period = Laps.lcm(period, laps.map(Cycle::period).orElse(BigInteger.ONE));
            if (laps.isEmpty()) {
                others.put(name, patterns.formulas().get(i));
            } else if (laps.get().gain().signum() != 0) {
                growing.add(name);
                rates.add(laps.get().gain().doubleValue() / laps.get().period().doubleValue());
            } else if (!laps.get().period().equals(BigInteger.ONE)) {
                looping.putIfAbsent(laps.get().period(), name);
            }
        }
        String rest = looping.isEmpty() ? "" : ", and the rest repeats";
        if (!others.isEmpty()) {
            return others.values().stream().allMatch(formula -> Said.by(formula).isLinear())
                    ? named(others.keySet(), "follows", "follow") + " a linear rule" + rest + ": "
                            + byMatrix(looping.isEmpty())
                    : named(others.keySet(), "follows", "follow") + " a formula: " + see("jump", "jump");
        } else if (!growing.isEmpty()) {
            return named(growing, "only grows", "only grow") + rest + ": "
                    + (rates.size() == 1 ? see("drift", "drift") : see("carry", "carry-and-repeat"))
                    + (period.bitLength() > WALKABLE_BITS ? ", for each of the parts of " + see("parts", "parts") : "");
        }
        return ofLoops(patterns, looping, period);
    }

    private static String ofLoops(
            NumberPatterns patterns, NavigableMap<BigInteger, String> looping, BigInteger period) {
        if (looping.isEmpty() || looping.lastKey().equals(period)) {
            return "the whole state repeats after " + period + " steps"
                    + (period.bitLength() > WALKABLE_BITS ? ": " + byMatrix(true) : ", which a longer walk would show");
        } else if (onlyChangePlaces(patterns)) {
            return "the numbers only change places: " + see("shuffle", "shuffle");
        }
        String periods = looping.descendingMap().entrySet().stream()
                .limit(MOST_NAMES)
                .map(each -> "`" + each.getValue() + "` every " + each.getKey())
                .collect(joining(", "));
        return "the numbers repeat apart (" + periods + " steps): " + Symptoms.useParts();
    }

    private static boolean onlyChangePlaces(NumberPatterns patterns) {
        return LongStream.range(0, Long.SIZE)
                        .mapToObj(later -> patterns.at(BigInteger.valueOf(patterns.watched() + later)).stream()
                                .sorted()
                                .toList())
                        .distinct()
                        .count()
                == 1;
    }

    private static String byMatrix(boolean atEveryStep) {
        return see(atEveryStep ? "repeat" : "carry", "carry-and-repeat") + " with a Matrix or an Affine";
    }

    /** Names some numbers, and takes the elements of an array together. */
    private static String named(Collection<String> numbers, String ofOne, String ofSeveral) {
        List<String> names = numbers.stream()
                .map(name -> "`" + (numbers.size() > MOST_NAMES ? name.replaceAll("\\[\\d+]", "[]") : name) + "`")
                .distinct()
                .toList();
        return (names.size() == 1 && numbers.size() > 1 ? "each " : "")
                + String.join(" and ", names.subList(0, Math.min(MOST_NAMES, names.size())))
                + (names.size() > MOST_NAMES ? " and others" : "") + " " + (names.size() == 1 ? ofOne : ofSeveral);
    }

    /** For a pattern in the value alone. */
    static String of(Formula formula, boolean explodes, boolean grows) {
        if (explodes) {
            return "the state explodes, and only counts matter: " + see("population", "population");
        } else if (NumberPatterns.steadyLaps(formula).isPresent()) {
            return grows
                    ? "the state grows in laps that are alike: " + see("window", "window")
                            + " for a pile, or Model.plane (docs/automata.md) for cells"
                    : "keep only the shape that repeats, and the value as its offset: " + see("drift", "drift");
        }
        return Said.by(formula).isLinear() && !grows
                ? "the value follows a linear rule: " + byMatrix(true)
                : "write a formula for the state: " + see("jump", "jump");
    }
}
