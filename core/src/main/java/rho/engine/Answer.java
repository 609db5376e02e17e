package rho.engine;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import rho.spi.Evidence;

/** A value, and how it is known. */
public final class Answer {
    private final Object value;
    private final String text;
    private final Optional<BigInteger> step;
    private final Evidence evidence;

    /** The parameters that its question fixed. */
    final Map<String, String> fixed;

    Answer(Object value, Optional<BigInteger> step, Evidence evidence, Map<String, String> fixed) {
        this.fixed = fixed;
        this.value = value;
        this.text = textOf(value);
        this.step = step;
        this.evidence = evidence;
    }

    static String textOf(Object value) {
        if (!value.getClass().isArray()) {
            return String.valueOf(value.toString());
        }
        String wrapped = Arrays.deepToString(new Object[] {value});
        return wrapped.substring(1, wrapped.length() - 1);
    }

    /** Returns the object that the puzzle or its question gave. */
    public Object value() {
        return value;
    }

    /** Returns the value as the command line prints it. */
    public String text() {
        return text;
    }

    /** Returns the step that the answer is about: for a question, the last that it looked at or found. */
    public Optional<BigInteger> step() {
        return step;
    }

    /** Returns how the answer is known. */
    public Evidence evidence() {
        return evidence;
    }

    @Override
    public String toString() {
        return text;
    }
}
