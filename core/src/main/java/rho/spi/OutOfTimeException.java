package rho.spi;

/** The timeout has passed. After {@code Simulation.restartTimeout}, the work can be asked for again. */
public final class OutOfTimeException extends NoAnswerException {
    private static final long serialVersionUID = 1L;

    /** Says how far the work got, and what to try. */
    public OutOfTimeException(String message, Remedy... remedies) {
        super(message, remedies);
    }
}
