package rho.machine;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The numbers that some {@link Code} works on: the registers, and then constants and results. */
final class Slots {
    private final Map<Long, Integer> constants = new HashMap<>();
    private int count;

    /** It is replaced when it grows. */
    long[] values;

    Slots(int registers) {
        count = registers;
        values = new long[2 * registers + 1];
    }

    int add() {
        if (count == values.length) {
            values = Arrays.copyOf(values, 2 * count);
        }
        return count++;
    }

    int ofConstant(long number) {
        int slot = constants.computeIfAbsent(number, absent -> add());
        values[slot] = number;
        return slot;
    }

    Map<Integer, Long> constantsBySlot() {
        return constants.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
    }

    int count() {
        return count;
    }
}
