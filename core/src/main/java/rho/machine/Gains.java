package rho.machine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Works out what each word of a {@link Trace} gains from one lap to the next, and refuses one that is not linear in the
 * laps.
 *
 * <p>Suppose that each register starts lap k with its first value plus k times what the first lap added to it. A sum then
 * gains the sum of the gains, and a product with something that stays gains in proportion. If it follows that each
 * register that is read ends the lap with that same gain, the supposition holds for every lap, by induction.
 */
final class Gains {
    private final Trace trace;
    private final boolean hasMoreLaps;
    private final Map<Word, Word> gains = new HashMap<>();

    /** The registers that the lap reads before it sets them. The others may start with anything. */
    private final List<Word> read = new ArrayList<>();

    /** What must be zero, in the first lap, for the gains to be right. */
    final Set<Word> zeros = new LinkedHashSet<>();

    /** Unless there are more laps than one, nothing gains anything. */
    Gains(Trace trace, boolean hasMoreLaps) {
        this.trace = trace;
        this.hasMoreLaps = hasMoreLaps;
    }

    Word of(Word word) throws Trace.CannotSkip {
        Word gain = word.isConstant() || !hasMoreLaps ? Word.ZERO : gains.get(word);
        if (gain == null) {
            gain = word.operator == Operator.REGISTER ? ofRegister(word) : ofOperation(word);
            gains.put(word, gain);
        }
        return gain;
    }

    private Word ofRegister(Word register) throws Trace.CannotSkip {
        read.add(register);
        Word after = trace.registers[(int) register.number];
        Word steps = Word.ZERO;
        Word rest = after;
        // Most counters gain a constant, which then needs no operation.
        for (;
                (rest.operator == Operator.PLUS || rest.operator == Operator.MINUS)
                        && rest.right().isConstant();
                rest = rest.left()) {
            steps = trace.make(rest.operator, steps, rest.right());
        }
        Word gain = rest.equals(register) ? steps : trace.make(Operator.MINUS, after, register);
        return trace.valueOf(gain) == 0 ? requireZero(gain) : gain;
    }

    private Word ofOperation(Word word) throws Trace.CannotSkip {
        Word left = of(word.left());
        Word right = of(word.right());
        if (word.operator == Operator.PLUS || word.operator == Operator.MINUS) {
            return trace.make(word.operator, left, right);
        } else if (word.operator == Operator.TIMES && trace.valueOf(right) != 0) {
            requireZero(left);
            return trace.make(Operator.TIMES, word.left(), right);
        }
        requireZero(right);
        return word.operator == Operator.TIMES && !left.is(0)
                ? trace.make(Operator.TIMES, left, word.right())
                : requireZero(left);
    }

    Word requireZero(Word word) throws Trace.CannotSkip {
        if (trace.valueOf(word) != 0) {
            throw new Trace.CannotSkip();
        } else if (!word.isConstant()) {
            zeros.add(word);
        }
        return Word.ZERO;
    }

    /** The step of the induction. It is taken last, when all that the lap reads is known. */
    void requireTheSameGainsAtTheEnd() throws Trace.CannotSkip {
        for (int i = 0; i < read.size(); i++) {
            Word before = of(read.get(i));
            Word after = of(trace.registers[(int) read.get(i).number]);
            if (!before.equals(after)) {
                requireZero(trace.make(Operator.MINUS, after, before));
            }
        }
    }
}
