package rho.spi;

/** Nothing was found, or time or memory ran out. The command line exits with status 1. */
public sealed class NoAnswerException extends RhoException permits OutOfTimeException {
    private static final long serialVersionUID = 1L;

    /** Says why there is no answer. */
    public NoAnswerException(String message) {
        super("", message);
    }

    /** Says why there is no answer, and what to try. */
    public NoAnswerException(String message, Remedy... remedies) {
        super("", message, remedies);
    }
}
