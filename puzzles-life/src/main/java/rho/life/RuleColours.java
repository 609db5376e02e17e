package rho.life;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Reads the section {@code @COLORS} of a rule file. A line gives a state and its red, green and blue, or else two colours
 * between which the states from 1 on fade. Golly passes over any other line.
 */
final class RuleColours {
    private RuleColours() {}

    /** By tile, as 0xRRGGBB. */
    static Map<Character, Integer> of(Transitions rule, List<RuleLine> lines) {
        Map<Character, Integer> colours = new HashMap<>();
        List<Integer> usual = rule.usualColours();
        IntStream.range(0, usual.size()).forEach(i -> colours.put(tile(i + 1), usual.get(i)));
        for (RuleLine line : lines) {
            int[] numbers = line.words().stream()
                    .takeWhile(word -> word.matches("\\d{1,3}"))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (numbers.length >= 6) {
                for (int state = 1; state < rule.states(); state++) {
                    double share = (state - 1) / Math.max(1.0, rule.states() - 2);
                    colours.put(tile(state), rgb(part ->
                            (int) Math.round(numbers[part] + share * (numbers[3 + part] - numbers[part]))));
                }
            } else if (numbers.length >= 4 && numbers[0] < rule.states()) {
                colours.put(tile(numbers[0]), rgb(part -> numbers[1 + part]));
            }
        }
        return Map.copyOf(colours);
    }

    private static char tile(int state) {
        return (char) StateTiles.of(state);
    }

    private static int rgb(IntUnaryOperator part) {
        return IntStream.range(0, 3).map(part).reduce(0, (sum, next) -> sum << Byte.SIZE | Math.min(next, 0xFF));
    }
}
