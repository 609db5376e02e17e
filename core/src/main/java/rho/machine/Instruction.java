package rho.machine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A {@link Meaning} as code. The three slots are read after its operations have run.
 *
 * @param condition the slot that says whether it jumps
 * @param target the slot that says where to
 * @param rewritten the slot of the line that it changes, if it changes one
 */
@SuppressWarnings("ArrayRecordComponent") // Instructions are never compared.
record Instruction<I>(
        Meaning<I> meaning,
        Code.Operation[] operations,
        int condition,
        int target,
        long bias,
        int rewritten,
        boolean rewrites) {
    static <I> Instruction<I> of(Meaning<I> meaning, Slots slots) {
        Code code = new Code(slots);
        int condition = lasting(meaning.condition, meaning, code);
        int rewritten = lasting(meaning.rewritten, meaning, code);
        Map<Integer, Integer> moves = new LinkedHashMap<>();
        meaning.results.forEach((register, value) -> {
            if (value.operands.isEmpty()) {
                moves.put(register, lasting(value, meaning, code));
            }
        });
        int target = lasting(meaning.target, meaning, code);
        meaning.computed.forEach(code::slotOf);
        meaning.results.forEach((register, value) -> {
            boolean isReadLater = List.of(condition, target, rewritten).contains(code.slotOf(value))
                    || moves.containsValue(code.slotOf(value));
            if (!moves.containsKey(register) && (isReadLater || !code.storeLast(value, register))) {
                moves.put(register, code.slotOf(value));
            }
        });
        moves.forEach((register, from) -> code.move(from, register));
        return new Instruction<>(
                meaning, code.take(), condition, target, meaning.bias, rewritten, meaning.change != null);
    }

    /** A slot that still holds a word when the instruction has set its registers. */
    private static int lasting(Word word, Meaning<?> meaning, Code code) {
        boolean isOverwritten = word.operator == Operator.REGISTER && meaning.results.containsKey((int) word.number);
        return isOverwritten ? code.copyOf(word) : code.slotOf(word);
    }
}
