package rho.internal.model.shape;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rho.internal.cycle.Laps;
import rho.spi.Lap;

/**
 * A permutation as the rings that it turns. Taking it n times turns each ring by n modulo its length, so any power
 * costs one pass over the places.
 */
final class Rings {
    /** The places, ring after ring. Each takes its token from the next in its ring. */
    private final int[] places;

    private final BitSet starts = new BitSet();

    Rings(int[] from) {
        places = new int[from.length];
        BitSet seen = new BitSet(from.length);
        int count = 0;
        for (int first = 0; first < from.length; first = seen.nextClearBit(first)) {
            starts.set(count);
            for (int place = first; !seen.get(place); place = from[place]) {
                seen.set(place);
                places[count++] = place;
            }
        }
        starts.set(count);
    }

    int count() {
        return starts.cardinality() - 1;
    }

    <T> List<T> turn(List<T> tokens, BigInteger times) {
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
