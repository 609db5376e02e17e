package rho.machine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Formulas as a row of operations on numbered slots, of which the first are the registers. */
final class Code {
    /** One operator, from two slots into a third. */
    record Operation(Operator operator, int to, int left, int right) {}

    private final Map<Word, Integer> computed = new HashMap<>();
    private final List<Operation> operations = new ArrayList<>();
    private final Slots slots;

    Code(Slots slots) {
        this.slots = slots;
    }

    /** Returns false at the first operation that fails. */
    static boolean run(Operation[] operations, long[] slots) {
        for (Operation each : operations) {
            if (!Arithmetic.apply(each.operator(), slots, each.to(), slots[each.left()], slots[each.right()])) {
                return false;
            }
        }
        return true;
    }

    /** Adds whatever a word still needs, and returns the slot that will hold it. */
    int slotOf(Word word) {
        if (word.operands.isEmpty()) {
            return word.isConstant() ? slots.ofConstant(word.number) : (int) word.number;
        }
        Integer known = computed.get(word);
        if (known == null) {
            int left = slotOf(word.left());
            int right = slotOf(word.right());
            known = slots.add();
            operations.add(new Operation(word.operator, known, left, right));
            computed.put(word, known);
        }
        return known;
    }

    /** Copies a word to a slot of its own, where a change to the registers leaves it alone. */
    int copyOf(Word word) {
        int from = slotOf(word);
        if (word.operator != Operator.REGISTER) {
            return from;
        }
        int to = slots.add();
        move(from, to);
        return to;
    }

    void move(int from, int to) {
        operations.add(new Operation(Operator.REGISTER, to, from, from));
    }

    /** Has the last operation store its result in a register, if that is the given word. It saves a move. */
    boolean storeLast(Word word, int register) {
        int last = operations.size() - 1;
        if (last < 0 || !Objects.equals(computed.get(word), operations.get(last).to())) {
            return false;
        }
        Operation operation = operations.get(last);
        operations.set(last, new Operation(operation.operator(), register, operation.left(), operation.right()));
        computed.put(word, register);
        return true;
    }

    /** The operations that were added since this was last called. */
    Operation[] take() {
        Operation[] taken = operations.toArray(Operation[]::new);
        operations.clear();
        return taken;
    }
}
