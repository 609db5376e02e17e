package rho.grid;

/** A grid would pass a limit on its size. The engine reports this as bad input, not as a plugin's failure. */
public final class GridTooLargeException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    GridTooLargeException(String message) {
        super(message);
    }
}
