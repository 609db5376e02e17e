package rho.machine;

import java.util.List;
import java.util.OptionalLong;

/**
 * A number of 64 bits that an instruction works out. It is a formula and not yet a value, which is how rho can follow
 * it through many laps at once. A comparison gives 1 or 0.
 */
public final class Word {
    static final Word ZERO = of(0);
    static final Word ONE = of(1);

    final Operator operator;

    /** A constant's value, or a register's number. */
    final long number;

    /** Two, unless this is a constant or a register. */
    final List<Word> operands;

    private Word(Operator operator, long number, List<Word> operands) {
        this.operator = operator;
        this.number = number;
        this.operands = operands;
    }

    /** Returns a constant. */
    public static Word of(long number) {
        return new Word(Operator.CONSTANT, number, List.of());
    }

    /** What a register holds before the instruction or the lap. */
    static Word register(int register) {
        return new Word(Operator.REGISTER, register, List.of());
    }

    /** Works out at once whatever can be, unless that fails: an error must wait until the instruction runs. */
    static Word of(Operator operator, Word left, Word right) {
        OptionalLong folded = left.isConstant() && right.isConstant()
                ? operator.apply(left.number, right.number)
                : OptionalLong.empty();
        if (folded.isPresent()) {
            return of(folded.getAsLong());
        }
        boolean commutes = operator == Operator.PLUS || operator == Operator.TIMES || operator == Operator.LEAST;
        if (commutes && left.isConstant() && !right.isConstant()) {
            return of(operator, right, left);
        }
        boolean changesNothing = switch (operator) {
            case PLUS, MINUS -> right.is(0);
            case TIMES -> right.is(1);
            case LEAST -> right.is(Long.MAX_VALUE);
            default -> false;
        };
        return changesNothing ? left : new Word(operator, 0, List.of(left, right));
    }

    boolean isConstant() {
        return operator == Operator.CONSTANT;
    }

    boolean is(long constant) {
        return isConstant() && number == constant;
    }

    Word left() {
        return operands.get(0);
    }

    Word right() {
        return operands.get(1);
    }

    /** Adds. */
    public Word plus(Word other) {
        return of(Operator.PLUS, this, other);
    }

    /** Adds a constant, which may be negative. */
    public Word plus(long number) {
        return plus(of(number));
    }

    /** Subtracts. */
    public Word minus(Word other) {
        return of(Operator.MINUS, this, other);
    }

    /** Multiplies. */
    public Word times(Word other) {
        return of(Operator.TIMES, this, other);
    }

    /** Divides, and rounds toward zero as Java's {@code /} does. */
    public Word dividedBy(Word other) {
        return of(Operator.QUOTIENT, this, other);
    }

    /** Takes the remainder, which has the sign of this word, as that of Java's {@code %} has. */
    public Word remainder(Word other) {
        return of(Operator.REMAINDER, this, other);
    }

    /** Keeps the bits that both have. */
    public Word and(Word other) {
        return of(Operator.AND, this, other);
    }

    /** Keeps the bits that either has. */
    public Word or(Word other) {
        return of(Operator.OR, this, other);
    }

    /** Keeps the bits that just one has. */
    public Word xor(Word other) {
        return of(Operator.XOR, this, other);
    }

    /** Is 1 if the two are the same, and otherwise 0. */
    public Word equalTo(Word other) {
        return of(Operator.EQUAL, this, other);
    }

    /** Is 1 if this is the larger, and otherwise 0. */
    public Word greaterThan(Word other) {
        return of(Operator.GREATER, this, other);
    }
}
