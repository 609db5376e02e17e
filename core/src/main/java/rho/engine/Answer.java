package rho.engine;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.WithProof;
import rho.spi.Evidence;

/** A value, and how it is known. */
public final class Answer {
    private final WithProof<Object> known;
    private final Optional<BigInteger> step;
    private final Optional<String> parsedFor;
    private final Supplier<String> words;
    private @Nullable String text;

    Answer(WithProof<Object> known, Optional<BigInteger> step, Optional<String> parsedFor, Supplier<String> words) {
        this.known = known;
        this.step = step;
        this.parsedFor = parsedFor;
        this.words = words;
    }

    /** The question under whose rules it was found. */
    Optional<String> parsedFor() {
        return parsedFor;
    }

    /** Returns the object that the puzzle or its question gave. */
    public Object value() {
        return known.value();
    }

    /** Returns the value as the command line prints it. It is put into words when this is first called. */
    public String text() {
        if (text == null) {
            text = words.get();
        }
        return text;
    }

    /** Returns the step that the answer is about: for a question, the last that it looked at or found. */
    public Optional<BigInteger> step() {
        return step;
    }

    /** Returns how the answer is known. */
    public Evidence evidence() {
        return known.proof().evidence();
    }

    /** Returns what the answer rests on. */
    public Proof proof() {
        return new Proof(known.proof());
    }

    @Override
    public String toString() {
        return text();
    }
}
