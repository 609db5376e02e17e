package rho.spi;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A range of steps, and the notation for steps.
 *
 * @param first the first step
 * @param last the last step, which is included
 */
public record Steps(BigInteger first, BigInteger last) {
    private static final int MAX_DIGITS = 10_000;
    private static final Pattern MARK = Pattern.compile("(?<power>\\*\\*|\\^)|[eE]\\+?");

    /** Refuses a range that runs backward or starts before step 0. */
    public Steps {
        if (first.signum() < 0) {
            throw new InputException("a step cannot be negative: " + first);
        }
        if (first.compareTo(last) > 0) {
            throw new InputException("the range " + first + ".." + last + " ends before it starts");
        }
    }

    /**
     * Reads {@code A..B}, or one step as a range of one.
     *
     * @throws InputException if the text is neither
     */
    public static Steps parseRange(String text) {
        int dots = text.indexOf("..");
        BigInteger first = parse(dots < 0 ? text : text.substring(0, dots));
        return new Steps(first, dots < 0 ? first : parse(text.substring(dots + 2)));
    }

    /**
     * Reads {@code 2022}, {@code 2,022}, {@code 1_000_000}, {@code 4e9}, {@code 4E+9}, {@code 2**40} or
     * {@code 2^40}, of up to 10,000 digits.
     *
     * @throws InputException if the text is anything else
     */
    public static BigInteger parse(String text) {
        String step = text.strip();
        if (step.startsWith("-") || step.startsWith("−")) {
            throw new InputException("a step cannot be negative: " + shortened(step));
        }
        Matcher mark = MARK.matcher(step);
        if (!mark.find()) {
            return digits(step, step);
        }
        BigInteger left = digits(step.substring(0, mark.start()), step);
        BigInteger exponent = digits(step.substring(mark.end()), step);
        BigInteger number = mark.group("power") != null
                ? power(left, exponent, step)
                : left.multiply(power(BigInteger.TEN, exponent, step));
        // Three bits make less than a digit, so a short number needs no counting.
        if (number.bitLength() > 3 * MAX_DIGITS && number.toString().length() > MAX_DIGITS) {
            throw tooLong(step);
        }
        return number;
    }

    private static BigInteger power(BigInteger base, BigInteger exponent, String step) {
        if (base.bitLength() <= 1) {
            return exponent.signum() == 0 ? BigInteger.ONE : base;
        }
        // Four bits make more than a digit, so this refuses only what is surely too long, before it is computed.
        if (exponent.bitLength() > 30 || (base.bitLength() - 1L) * exponent.intValue() > 4L * MAX_DIGITS) {
            throw tooLong(step);
        }
        return base.pow(exponent.intValue());
    }

    /** Commas must part groups of three, so that {@code 1,2} is never taken for twelve. */
    private static BigInteger digits(String part, String step) {
        StringBuilder digits = new StringBuilder();
        boolean grouped = part.indexOf(',') >= 0;
        for (int i = 0; i < part.length(); i++) {
            char c = part.charAt(i);
            boolean digit = c >= '0' && c <= '9';
            boolean inside = i > 0 && i < part.length() - 1;
            boolean commaDue = grouped && (part.length() - i) % 4 == 0;
            if (!(commaDue ? c == ',' && inside : digit || (c == '_' && inside && !grouped))) {
                throw malformed(step);
            }
            if (digit) {
                digits.append(c);
            }
        }
        if (digits.isEmpty()) {
            throw malformed(step);
        }
        if (digits.length() > MAX_DIGITS) {
            throw tooLong(step);
        }
        return new BigInteger(digits.toString());
    }

    private static InputException malformed(String step) {
        return new InputException("'" + shortened(step) + "' is not a step: write 2022, 2,022, 1_000_000, 1e12 or 2**40"
                + (step.contains(",") ? " (a comma never separates two steps)" : ""));
    }

    private static InputException tooLong(String step) {
        return new InputException("the step " + shortened(step) + " has more than 10,000 digits");
    }

    private static String shortened(String step) {
        return step.length() > 40 ? step.substring(0, 40) + "..." : step;
    }

    /** Returns the number of steps in the range. */
    public BigInteger count() {
        return last.subtract(first).add(BigInteger.ONE);
    }

    @Override
    public String toString() {
        return first + ".." + last;
    }
}
