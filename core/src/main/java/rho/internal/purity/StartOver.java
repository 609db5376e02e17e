package rho.internal.purity;

import java.util.function.UnaryOperator;

/**
 * A run has shown that the puzzle has other {@link Ways} than were assumed. The request is then made again, on a new
 * instance. This is an error so that a question which catches exceptions lets it pass.
 */
public final class StartOver extends Error {
    private static final long serialVersionUID = 1L;

    private final transient UnaryOperator<Ways> lesson;

    /** The message is for the user, if the lesson has been learnt already. */
    public StartOver(String message, UnaryOperator<Ways> lesson) {
        super(message, null, false, false);
        this.lesson = lesson;
    }

    /** A state that was kept has changed, or has a part that is compared by identity. */
    public static StartOver notAValue() {
        return new StartOver(
                "a state changes though no step, value or test was given it: keep no state in a static or a transient field",
                ways -> ways.isLive() ? ways.withReadersThatChange() : ways.live());
    }

    public Ways teach(Ways before) {
        return lesson.apply(before);
    }
}
