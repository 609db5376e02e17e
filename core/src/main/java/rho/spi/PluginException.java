package rho.spi;

/** A plugin did not load, threw, or broke its contract. The command line exits with status 3. */
public final class PluginException extends RhoException {
    private static final long serialVersionUID = 1L;

    /** Says what the plugin did. */
    public PluginException(String message) {
        super(message);
    }

    /** Says what the plugin did, and keeps what it threw. */
    public PluginException(String message, Throwable cause) {
        super(message);
        initCause(cause);
    }
}
