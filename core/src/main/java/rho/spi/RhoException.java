package rho.spi;

/** A reason why there is no answer. Its message is written for the person who asked. */
public abstract sealed class RhoException extends RuntimeException
        permits InputException, NoAnswerException, PluginException {
    private static final long serialVersionUID = 1L;

    RhoException(String message) {
        super(message);
    }
}
