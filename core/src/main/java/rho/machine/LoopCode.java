package rho.machine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way round a loop, as code that takes many laps at once. Its first part finds how many laps go the same way, and its
 * second works out the last of those. A word is linear in the laps, so one that fits in 64 bits in the first lap and in
 * the last does so in all.
 *
 * <p>Both parts are formulas of the registers, so a lap of an outer loop can follow them like any instruction.
 */
final class LoopCode {
    /** A condition of the lap, and what its word gains. */
    private record Bound(Operator lapsWhile, Word word, Word gain) {}

    final long firstLine;
    final BitSet lines;

    private final int registerCount;
    private final List<Bound> bounds = new ArrayList<>();
    private final List<Word> inFirstLap;

    /** These are formulas of one more register too, which holds the number of the last lap. */
    private final Map<Word, Word> inLastLap = new LinkedHashMap<>();

    private final Map<Integer, Word> results = new LinkedHashMap<>();
    private final Word length;

    private final long[] slots;
    private final Routine firstPart;
    private final Routine secondPart;
    private final int lapsSlot;
    private final int lengthSlot;

    /** By register: the slot of its result, which is its own if the loop leaves it alone. */
    private final int[] resultSlots;

    /** By register that the loop sets: the slot of its gain. */
    private final Map<Integer, Integer> gainSlots = new LinkedHashMap<>();

    /** The loop of a lap whose words are linear. */
    static LoopCode of(long firstLine, Trace trace, Routine.Library routines) throws Trace.CannotSkip {
        return new LoopCode(firstLine, trace, new Gains(trace, true), routines);
    }

    /** Any lap as one row of operations, which is quicker than its instructions. Only one lap of it may be taken at a time. */
    static LoopCode ofOneLap(long firstLine, Trace trace, Routine.Library routines) throws Trace.CannotSkip {
        return new LoopCode(firstLine, trace, new Gains(trace, false), routines);
    }

    private LoopCode(long firstLine, Trace trace, Gains gains, Routine.Library routines) throws Trace.CannotSkip {
        this.firstLine = firstLine;
        this.lines = trace.lines;
        this.length = trace.length();
        this.registerCount = trace.registers.length;

        Word lastLap = Word.register(registerCount);
        Map<Word, Word> rises = new HashMap<>();
        for (Word word : Stream.concat(
                        trace.words.stream(), changed(trace).mapToObj(register -> trace.registers[register]))
                .toList()) {
            Word gain = gains.of(word);
            inLastLap.put(word, gain.is(0) ? word : word.plus(rises.computeIfAbsent(gain, lastLap::times)));
        }
        for (Trace.Condition condition : trace.conditions) {
            bounds.add(new Bound(condition.lapsWhile(), condition.word(), gains.of(condition.word())));
        }
        gains.requireZero(gains.of(length));
        gains.requireTheSameGainsAtTheEnd();
        gains.zeros.forEach(word -> bounds.add(new Bound(Operator.LAPS_WHILE_ZERO, word, Word.ZERO)));
        inFirstLap = List.copyOf(trace.words);

        Slots numbers = new Slots(registerCount + 1);
        Code code = new Code(numbers);
        inFirstLap.forEach(code::slotOf);
        Word laps = Word.of(Operator.ALWAYS);
        for (Bound bound : bounds) {
            Word own = Word.of(bound.lapsWhile(), bound.word(), bound.gain());
            code.slotOf(own); // Without a gain, it either fails or holds for ever.
            laps = bound.gain().is(0) ? laps : Word.of(Operator.LEAST, laps, own);
        }
        lapsSlot = code.slotOf(laps);
        lengthSlot = code.slotOf(length);
        Code.Operation[] first = code.take();
        inLastLap.values().forEach(code::slotOf);
        resultSlots = IntStream.range(0, registerCount).toArray();
        for (int register : changed(trace).toArray()) {
            Word result = Objects.requireNonNull(inLastLap.get(trace.registers[register]));
            results.put(register, result);
            resultSlots[register] = code.slotOf(result);
            gainSlots.put(register, code.slotOf(gains.of(trace.registers[register])));
        }
        firstPart = routines.of(first, numbers);
        secondPart = routines.of(code.take(), numbers);
        slots = numbers.values;
    }

    private static IntStream changed(Trace trace) {
        return IntStream.range(0, trace.registers.length)
                .filter(register -> !trace.registers[register].equals(trace.before.get(register)));
    }

    /** How many laps would go this way from some registers, which may be {@link Operator#ALWAYS}. */
    long lapsFrom(long[] registers) {
        System.arraycopy(registers, 0, slots, 0, registerCount);
        return firstPart.run(slots) ? slots[lapsSlot] : 0;
    }

    /** The steps of a lap, for the registers that {@link #lapsFrom} was last given. */
    long lapLength() {
        return slots[lengthSlot];
    }

    /** Whether those registers come round unchanged. */
    boolean gainsNothing() {
        return gainSlots.values().stream().allMatch(slot -> slots[slot] == 0);
    }

    /** Takes up to so many laps from those registers, and returns how many: fewer if something would overflow. */
    long take(long most, long[] registers) {
        for (long laps = most; laps > 0; laps /= 2) {
            slots[registerCount] = laps - 1;
            if (secondPart.run(slots)) {
                for (int register = 0; register < registerCount; register++) {
                    registers[register] = slots[resultSlots[register]];
                }
                return laps;
            }
        }
        return 0;
    }

    /** Takes all the laps that there are, within the lap of an outer loop. */
    void takeIn(Trace outer) throws Trace.CannotSkip {
        Trace.Substitution now = outer.new Substitution();
        for (Word word : inFirstLap) {
            now.of(word);
        }
        Word laps = Word.of(Operator.ALWAYS);
        for (Bound bound : bounds) {
            Word gain = now.of(bound.gain());
            if (gain.is(0)) {
                outer.require(bound.lapsWhile(), now.of(bound.word()));
            } else {
                laps = outer.make(Operator.LEAST, laps, outer.make(bound.lapsWhile(), now.of(bound.word()), gain));
            }
        }

        outer.innerSteps =
                outer.make(Operator.PLUS, outer.innerSteps, outer.make(Operator.TIMES, laps, now.of(length)));
        now.addInput(outer.make(Operator.MINUS, laps, Word.ONE));
        for (Word word : inLastLap.values()) {
            now.of(word);
        }
        for (Map.Entry<Integer, Word> result : results.entrySet()) {
            outer.registers[result.getKey()] = now.of(result.getValue());
        }
        outer.lines.or(lines);
    }

    /** Describes the laps that were last taken. */
    String describe(long laps) {
        String gains = gainSlots.entrySet().stream()
                .filter(gain -> slots[gain.getValue()] != 0)
                .map(gain -> slots[gain.getValue()] + " to register " + gain.getKey())
                .collect(Collectors.joining(", "));
        return "lines " + lines.nextSetBit(0) + " to " + (lines.length() - 1) + ": " + laps + " laps of " + lapLength()
                + " steps, each adding " + (gains.isEmpty() ? "nothing" : gains);
    }
}
