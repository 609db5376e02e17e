package rho.machine;

/**
 * What each {@link Operator} does. It stores its result in a slot, or returns false if it overflows, divides by zero or counts
 * no lap. An exception would cost too much where skips often fail.
 */
final class Arithmetic {
    /** One operator. */
    interface Rule {
        boolean apply(long[] slots, int to, long a, long b);
    }

    private Arithmetic() {}

    /** The operator as an object of its own class, which Java can compile into the code around it. */
    static Rule ruleOf(Operator operator) {
        return switch (operator) {
            case PLUS -> Arithmetic::plus;
            case MINUS -> Arithmetic::minus;
            case TIMES -> Arithmetic::times;
            case QUOTIENT -> Arithmetic::quotient;
            case REMAINDER -> Arithmetic::remainder;
            case AND -> Arithmetic::and;
            case OR -> Arithmetic::or;
            case XOR -> Arithmetic::xor;
            case EQUAL -> Arithmetic::equal;
            case GREATER -> Arithmetic::greater;
            case LEAST -> Arithmetic::least;
            case LAPS_WHILE_ZERO -> Arithmetic::lapsWhileZero;
            case LAPS_WHILE_NOT_ZERO -> Arithmetic::lapsWhileNotZero;
            case LAPS_WHILE_POSITIVE -> Arithmetic::lapsWhilePositive;
            case CONSTANT, REGISTER -> (slots, to, a, b) -> store(slots, to, a);
        };
    }

    /** The same, and quicker where the operator is another each time. */
    static boolean apply(Operator operator, long[] slots, int to, long a, long b) {
        return switch (operator) {
            case PLUS -> plus(slots, to, a, b);
            case MINUS -> minus(slots, to, a, b);
            case TIMES -> times(slots, to, a, b);
            case QUOTIENT -> quotient(slots, to, a, b);
            case REMAINDER -> remainder(slots, to, a, b);
            case AND -> and(slots, to, a, b);
            case OR -> or(slots, to, a, b);
            case XOR -> xor(slots, to, a, b);
            case EQUAL -> equal(slots, to, a, b);
            case GREATER -> greater(slots, to, a, b);
            case LEAST -> least(slots, to, a, b);
            case LAPS_WHILE_ZERO -> lapsWhileZero(slots, to, a, b);
            case LAPS_WHILE_NOT_ZERO -> lapsWhileNotZero(slots, to, a, b);
            case LAPS_WHILE_POSITIVE -> lapsWhilePositive(slots, to, a, b);
            case CONSTANT, REGISTER -> store(slots, to, a);
        };
    }

    private static boolean store(long[] slots, int to, long result) {
        slots[to] = result;
        return true;
    }

    private static boolean plus(long[] slots, int to, long a, long b) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) >= 0 && store(slots, to, sum);
    }

    private static boolean minus(long[] slots, int to, long a, long b) {
        long difference = a - b;
        return ((a ^ b) & (a ^ difference)) >= 0 && store(slots, to, difference);
    }

    private static boolean times(long[] slots, int to, long a, long b) {
        return Math.multiplyHigh(a, b) == (a * b) >> 63 && store(slots, to, a * b);
    }

    private static boolean quotient(long[] slots, int to, long a, long b) {
        return b != 0 && (a != Long.MIN_VALUE || b != -1) && store(slots, to, a / b);
    }

    private static boolean remainder(long[] slots, int to, long a, long b) {
        return b != 0 && store(slots, to, a % b);
    }

    private static boolean and(long[] slots, int to, long a, long b) {
        return store(slots, to, a & b);
    }

    private static boolean or(long[] slots, int to, long a, long b) {
        return store(slots, to, a | b);
    }

    private static boolean xor(long[] slots, int to, long a, long b) {
        return store(slots, to, a ^ b);
    }

    private static boolean equal(long[] slots, int to, long a, long b) {
        return store(slots, to, a == b ? 1 : 0);
    }

    private static boolean greater(long[] slots, int to, long a, long b) {
        return store(slots, to, a > b ? 1 : 0);
    }

    private static boolean least(long[] slots, int to, long a, long b) {
        return store(slots, to, Math.min(a, b));
    }

    private static boolean lapsWhileZero(long[] slots, int to, long a, long b) {
        return a == 0 && store(slots, to, b == 0 ? Operator.ALWAYS : 1);
    }

    private static boolean lapsWhileNotZero(long[] slots, int to, long a, long b) {
        return a != 0 && store(slots, to, Operator.lapsWhileNotZero(a, b));
    }

    private static boolean lapsWhilePositive(long[] slots, int to, long a, long b) {
        return a > 0 && store(slots, to, b >= 0 ? Operator.ALWAYS : Math.min(1 - (a - 1) / b, Operator.ALWAYS - 1));
    }
}
