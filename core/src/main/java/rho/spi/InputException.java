package rho.spi;

/** The input, a parameter or the request is wrong. The command line exits with status 2. */
public final class InputException extends RhoException {
    private static final long serialVersionUID = 1L;

    /** Makes an error without a place. For one with a place, see {@link Input#error}. */
    public InputException(String message) {
        super(message);
    }
}
