package rho.engine;

import java.util.function.Supplier;
import rho.grid.GridTooLargeException;
import rho.internal.load.Blame;
import rho.internal.load.Context;
import rho.internal.purity.CannotCopy;
import rho.internal.purity.StartOver;
import rho.spi.InputException;
import rho.spi.PluginException;
import rho.spi.RhoException;

/** The border with a plugin's code. Whatever that throws comes out as a {@link RhoException}, or as a full heap. */
final class Guard {
    private Guard() {}

    static <T> T call(ClassLoader plugin, Supplier<T> work) {
        try {
            return Context.within(plugin, work);
        } catch (OutOfMemoryError | StartOver e) {
            throw e;
        } catch (Throwable e) {
            throw named(e);
        }
    }

    /** What the user is told of something that was thrown while a plugin's code ran. */
    static RhoException named(Throwable thrown) {
        if (thrown instanceof GridTooLargeException) {
            return new InputException(String.valueOf(thrown.getMessage()));
        }
        if (thrown instanceof CannotCopy) {
            return new PluginException(String.valueOf(thrown.getMessage()), thrown);
        }
        return thrown instanceof RhoException known ? known : Blame.on(thrown);
    }
}
