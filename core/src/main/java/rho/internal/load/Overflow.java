package rho.internal.load;

/** A result in a puzzle's own code that does not fit its type. */
final class Overflow extends ArithmeticException {
    private static final long serialVersionUID = 1L;

    private Overflow(String type, String expression, String wider) {
        super(type + " overflow in " + expression + ": use a wider type, such as " + wider
                + "; or, if it is meant to wrap around, mark the method @Wrapping");
    }

    static Overflow ofInt(String expression) {
        return new Overflow("int", expression, "long");
    }

    static Overflow ofInt(int left, char operator, int right) {
        return ofInt(left + " " + operator + " " + right);
    }

    static Overflow ofLong(String expression) {
        return new Overflow("long", expression, "BigInteger");
    }

    static Overflow ofLong(long left, char operator, long right) {
        return ofLong(left + " " + operator + " " + right);
    }
}
