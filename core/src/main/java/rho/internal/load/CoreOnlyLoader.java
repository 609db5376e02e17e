package rho.internal.load;

/**
 * The parent of every plugin's class loader. It shows the JDK and rho's core, and nothing else of the host. So the SPI
 * is always the host's, the host's providers are not found a second time, and none of its libraries shadows a plugin's.
 */
final class CoreOnlyLoader extends ClassLoader {
    static final CoreOnlyLoader INSTANCE = new CoreOnlyLoader();

    private CoreOnlyLoader() {
        super(getPlatformClassLoader());
    }

    static boolean isCore(String type) {
        return type.startsWith("rho.spi.")
                || type.startsWith("rho.grid.")
                || type.startsWith("rho.engine.")
                || type.startsWith("rho.internal.");
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!isCore(name)) {
            throw new ClassNotFoundException(name);
        }
        return Class.forName(name, false, CoreOnlyLoader.class.getClassLoader());
    }
}
