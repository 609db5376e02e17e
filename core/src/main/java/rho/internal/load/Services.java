package rho.internal.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import rho.spi.Detector;
import rho.spi.PluginException;
import rho.spi.Puzzle;

/** Finds the puzzles and detectors that services files list, and runs none of them. */
public final class Services {
    public static final String CLASS_PATH = "the class path";

    /** After an error, a ServiceLoader promises only to try to move on. */
    private static final int MOST_ERRORS = 100;

    private Services() {}

    public static List<PluginClass> onClassPath(Consumer<PluginException> failed) {
        List<PluginClass> classes = new ArrayList<>();
        for (ServiceLoader.Provider<?> provider : providers(Services.class.getClassLoader(), failed)) {
            String source = Locations.of(provider.type())
                    .map(path -> String.valueOf(path.getFileName()))
                    .orElse(CLASS_PATH);
            classes.add(new PluginClass(source, provider.type(), provider));
        }
        return classes;
    }

    /** A jar that bundles rho's core also lists the built-in detectors. Those are not its own, nor are a library's plugins. */
    static List<PluginClass> inJar(
            ClassLoader loader, Path jar, Libraries libraries, Consumer<PluginException> failed) {
        List<PluginClass> classes = new ArrayList<>();
        for (ServiceLoader.Provider<?> provider : providers(loader, failed)) {
            boolean isInLibrary = Locations.of(provider.type())
                    .filter(place -> !place.equals(jar.toAbsolutePath()) && libraries.holds(place))
                    .isPresent();
            if (loader.equals(provider.type().getClassLoader()) && !isInLibrary) {
                classes.add(new PluginClass(jar.toString(), provider.type(), provider));
            }
        }
        return classes;
    }

    private static List<ServiceLoader.Provider<?>> providers(ClassLoader loader, Consumer<PluginException> failed) {
        List<ServiceLoader.Provider<?>> found = new ArrayList<>();
        for (Class<?> service : List.of(Puzzle.class, Detector.class)) {
            Iterator<? extends ServiceLoader.Provider<?>> providers =
                    ServiceLoader.load(service, loader).stream().iterator();
            int errors = 0;
            while (errors < MOST_ERRORS) {
                try {
                    if (!providers.hasNext()) {
                        break;
                    }
                    found.add(providers.next());
                } catch (ServiceConfigurationError | LinkageError | SecurityException e) {
                    errors++;
                    failed.accept(
                            new PluginException(e instanceof ServiceConfigurationError ? reason(e) : e.toString(), e));
                }
            }
        }
        return found;
    }

    /** A byte-order mark is invisible in the name that ServiceLoader calls illegal. */
    private static String reason(Throwable e) {
        String message = String.valueOf(e.getMessage());
        if (e.getCause() != null) {
            return message + ": " + e.getCause();
        }
        return message.contains(": Illegal ")
                ? message + "; write one class name a line, in UTF-8 without a byte-order mark"
                : message;
    }
}
