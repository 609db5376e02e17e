package rho.internal.load;

import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import org.jspecify.annotations.Nullable;

/**
 * The parent of every plugin's class loader. It shows the JDK and rho's core, and nothing else of the host. So the SPI
 * is always the host's, the host's providers are not found a second time, and none of its libraries shadows a plugin's.
 */
public final class CoreOnlyLoader extends ClassLoader {
    static final CoreOnlyLoader INSTANCE = new CoreOnlyLoader();

    /** Nothing is asked of the parent. It is there for ServiceLoader, which finds some of the JDK's services by it. */
    private CoreOnlyLoader() {
        super(getSystemClassLoader());
    }

    public static boolean isCore(String type) {
        return type.startsWith("rho.spi.")
                || type.startsWith("rho.grid.")
                || type.startsWith("rho.machine.")
                || type.startsWith("rho.engine.")
                || type.startsWith("rho.internal.");
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return Class.forName(
                name, false, isCore(name) ? CoreOnlyLoader.class.getClassLoader() : getPlatformClassLoader());
    }

    @Override
    public @Nullable URL getResource(String name) {
        return getPlatformClassLoader().getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        return getPlatformClassLoader().getResources(name);
    }
}
