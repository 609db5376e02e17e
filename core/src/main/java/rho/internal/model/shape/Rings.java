package rho.internal.model.shape;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import rho.internal.cycle.Laps;
import rho.spi.Lap;

/**
 * A permutation as the rings that it turns. Taking it n times turns each ring by n modulo its length, so any power
 * costs one pass over the places. Where a place is copied more than once, others are on no ring. Each of those shows, after enough turns, what a place on a ring showed before.
 */
final class Rings {
    /** The places, ring after ring. Each takes its token from the next in its ring. */
    private final int[] places;

    private final BitSet starts = new BitSet();

    private final int[] from;

    /** For each place, the one on a ring that its token came from, {@link #turnsToSettle} turns ago. */
    private final int[] settled;

    Rings(int[] from) {
        this.from = from;
        BitSet left = placesIn(from);
        settled = power(left.cardinality() == from.length ? 0 : from.length);
        left = placesIn(settled);
        places = new int[left.cardinality()];
        int count = 0;
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            starts.set(count);
            for (int place = first; left.get(place); place = from[place]) {
                left.clear(place);
                places[count++] = place;
            }
        }
        starts.set(count);
    }

    private static BitSet placesIn(int[] map) {
        BitSet places = new BitSet(map.length);
        for (int place : map) {
            places.set(place);
        }
        return places;
    }

    private int[] power(int times) {
        int[] power = IntStream.range(0, from.length).toArray();
        for (int bit = Integer.highestOneBit(times); bit > 0; bit /= 2) {
            int[] half = power;
            boolean isOdd = (times & bit) != 0;
            power = Arrays.stream(half)
                    .map(place -> isOdd ? from[half[place]] : half[place])
                    .toArray();
        }
        return power;
    }

    int turnsToSettle() {
        return places.length == from.length ? 0 : from.length;
    }

    int count() {
        return starts.cardinality() - 1;
    }

    <T> List<T> turn(List<T> tokens, BigInteger times) {
        BigInteger onRings = times.subtract(BigInteger.valueOf(turnsToSettle()));
        return onRings.signum() < 0
                ? taken(tokens, power(times.intValueExact()))
                : taken(turnRings(tokens, onRings), settled);
    }

    private static <T> List<T> taken(List<T> tokens, int[] from) {
        return Arrays.stream(from).mapToObj(tokens::get).toList();
    }

    private <T> List<T> turnRings(List<T> tokens, BigInteger times) {
        List<T> turned = new ArrayList<>(tokens);
        Map<Integer, Integer> turnByLength = new HashMap<>();
        for (int start = 0, end; start < places.length; start = end) {
            end = starts.nextSetBit(start + 1);
            int source = start
                    + turnByLength.computeIfAbsent(
                            end - start,
                            length -> times.mod(BigInteger.valueOf(length)).intValue());
            for (int i = start; i < end; i++) {
                turned.set(places[i], tokens.get(places[source]));
                source = source + 1 == end ? start : source + 1;
            }
        }
        return turned;
    }

    /** The fewest turns that bring equal tokens to every place. */
    BigInteger period(List<?> tokens) {
        BitSet rotations = new BitSet();
        for (int start = 0, end; start < places.length; start = end) {
            end = starts.nextSetBit(start + 1);
            int first = start;
            int last = end;
            Lap ring = Laps.shortest(new Lap(0, end - start), lap -> repeats(tokens, first, last, (int) lap.period()));
            rotations.set((int) ring.period());
        }
        return rotations.stream().mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, Laps::lcm);
    }

    private boolean repeats(List<?> tokens, int start, int end, int rotation) {
        for (int i = start; i + rotation < end; i++) {
            if (!tokens.get(places[i]).equals(tokens.get(places[i + rotation]))) {
                return false;
            }
        }
        return true;
    }
}
