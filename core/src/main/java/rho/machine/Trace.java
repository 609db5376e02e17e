package rho.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One lap of a loop, followed as formulas of the registers at its start. Each branch and comparison goes as it does for
 * the registers at hand, and leaves a condition under which it would go that way again.
 */
final class Trace {
    /** The trace has met something that no skip can stand for. */
    static final class CannotSkip extends Exception {
        private static final long serialVersionUID = 1L;

        CannotSkip() {
            super(null, null, false, false);
        }
    }

    /** A word that must stay zero, not zero or positive, as one of the operators that count laps says. */
    record Condition(Operator lapsWhile, Word word) {}

    private record Key(Operator operator, Object left, Object right) {}

    /** The formulas of nested loops grow by a factor with each level. */
    private static final int MOST_WORDS = 5000;

    final List<Word> before;
    final Word[] registers;

    /** Every word that the lap works out, each after its operands. */
    final List<Word> words = new ArrayList<>();

    final Set<Condition> conditions = new LinkedHashSet<>();
    final BitSet lines = new BitSet();

    /** The steps of its inner loops. */
    Word innerSteps = Word.ZERO;

    private long ownSteps;

    private final Map<Word, Long> values = new HashMap<>();
    private final Map<Key, Word> made = new HashMap<>();

    Trace(long[] values, int registerCount) {
        before = IntStream.range(0, registerCount).mapToObj(Word::register).toList();
        registers = before.toArray(Word[]::new);
        before.forEach(register -> this.values.put(register, values[(int) register.number]));
    }

    /** What a word is in this lap. */
    long valueOf(Word word) {
        return word.isConstant() ? word.number : Objects.requireNonNull(values.get(word));
    }

    long[] values() {
        return Arrays.stream(registers).mapToLong(this::valueOf).toArray();
    }

    /** The number of steps. */
    Word length() throws CannotSkip {
        return make(Operator.PLUS, innerSteps, Word.of(ownSteps));
    }

    /** Makes a word, or finds the same one among those made. */
    Word make(Operator operator, Word left, Word right) throws CannotSkip {
        long value = operator.apply(valueOf(left), valueOf(right)).orElseThrow(CannotSkip::new);
        Word word = Word.of(operator, left, right);
        if (word.isConstant() || values.containsKey(word)) {
            return word;
        } else if (words.size() == MOST_WORDS) {
            throw new CannotSkip();
        }
        return made.computeIfAbsent(new Key(operator, keyOf(word.left()), keyOf(word.right())), key -> {
            values.put(word, value);
            words.add(word);
            return word;
        });
    }

    private static Object keyOf(Word word) {
        return word.isConstant() ? word.number : word;
    }

    /** Adds a condition, which must hold in this lap. */
    void require(Operator lapsWhile, Word word) throws CannotSkip {
        if (lapsWhile.apply(valueOf(word), 0).isEmpty()) {
            throw new CannotSkip();
        } else if (!word.isConstant()) {
            conditions.add(new Condition(lapsWhile, word));
        }
    }

    /** Whether a word is zero, as it must then be in every lap. */
    private boolean isZero(Word word) throws CannotSkip {
        boolean isZero = valueOf(word) == 0;
        require(isZero ? Operator.LAPS_WHILE_ZERO : Operator.LAPS_WHILE_NOT_ZERO, word);
        return isZero;
    }

    private boolean isGreater(Word left, Word right) throws CannotSkip {
        boolean isGreater = valueOf(left) > valueOf(right);
        Word gap = isGreater
                ? make(Operator.MINUS, left, right)
                : make(Operator.PLUS, make(Operator.MINUS, right, left), Word.ONE);
        require(Operator.LAPS_WHILE_POSITIVE, gap);
        return isGreater;
    }

    /** Puts the words of some registers into formulas. */
    final class Substitution {
        private final List<Word> inputs;
        private final Map<Word, Word> done = new HashMap<>();

        /** The inputs are the registers as they are now, and may be added to. */
        Substitution() {
            this.inputs = new ArrayList<>(List.of(registers));
        }

        void addInput(Word input) {
            inputs.add(input);
        }

        Word of(Word formula) throws CannotSkip {
            if (formula.operands.isEmpty()) {
                return formula.isConstant() ? formula : inputs.get((int) formula.number);
            }
            Word word = done.get(formula);
            if (word == null) {
                Word left = of(formula.left());
                Word right = of(formula.right());
                word = switch (formula.operator) {
                    case EQUAL -> isZero(make(Operator.MINUS, left, right)) ? Word.ONE : Word.ZERO;
                    case GREATER -> isGreater(left, right) ? Word.ONE : Word.ZERO;
                    default -> make(formula.operator, left, right);
                };
                done.put(formula, word);
            }
            return word;
        }
    }

    /** Follows an instruction, and returns the next line. */
    long follow(Meaning<?> meaning) throws CannotSkip {
        if (meaning.change != null) {
            throw new CannotSkip();
        }
        Substitution now = new Substitution();
        for (Word word : meaning.computed) {
            now.of(word);
        }
        Word target = now.of(meaning.target);
        boolean jumps = !isZero(now.of(meaning.condition));
        if (jumps && !target.isConstant()) {
            require(Operator.LAPS_WHILE_ZERO, make(Operator.MINUS, target, Word.of(valueOf(target))));
        }
        for (Map.Entry<Integer, Word> result : meaning.results.entrySet()) {
            registers[result.getKey()] = now.of(result.getValue());
        }
        lines.set(meaning.line());
        ownSteps++;
        return jumps ? valueOf(target) + meaning.bias : meaning.line() + 1;
    }
}
