package rho.engine;

import java.util.function.Supplier;
import rho.grid.GridTooLargeException;
import rho.internal.load.Blame;
import rho.internal.load.Context;
import rho.spi.InputException;
import rho.spi.RhoException;

/** The border with a plugin's code. Whatever that throws comes out as a {@link RhoException}, or as a full heap. */
final class Guard {
    private Guard() {}

    static <T> T call(ClassLoader plugin, Supplier<T> work) {
        try {
            return Context.within(plugin, work);
        } catch (RhoException | OutOfMemoryError e) {
            throw e;
        } catch (GridTooLargeException e) {
            throw new InputException(String.valueOf(e.getMessage()));
        } catch (Throwable e) {
            throw Blame.on(e);
        }
    }
}
