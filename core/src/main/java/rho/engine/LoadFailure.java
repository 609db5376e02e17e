package rho.engine;

/**
 * A plugin that did not load.
 *
 * @param source the jar, file or folder
 * @param reason what went wrong; a compiler's errors take several lines
 */
public record LoadFailure(String source, String reason) {
    @Override
    public String toString() {
        return source + ": " + reason;
    }
}
