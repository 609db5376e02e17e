package rho.internal.load;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.ZipFile;
import rho.spi.Detector;
import rho.spi.Puzzle;
import rho.spi.RhoException;

/** Reports every plugin that loads, and the source and reason of every one that does not. */
public final class Discovery {
    /** After an error, a ServiceLoader promises only to try to move on. */
    private static final int MOST_ERRORS = 100;

    private final Consumer<Provider> loaded;
    private final BiConsumer<String, String> failed;
    private final Set<Path> seen = new HashSet<>();
    private int reported;

    public Discovery(Consumer<Provider> loaded, BiConsumer<String, String> failed) {
        this.loaded = loaded;
        this.failed = failed;
    }

    public void classPath() {
        services(Discovery.class.getClassLoader(), "the class path");
    }

    /** Loads the jars and source files that lie directly in a folder, in the order of their names. */
    public void folder(Path folder) {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            if (seen.add(folder.toRealPath())) {
                entries.forEach(files::add);
            }
        } catch (IOException e) {
            fail(folder.toString(), "the folder cannot be read: " + e);
        }
        Collections.sort(files);
        for (Path file : files) {
            String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
            // Editors and file managers leave hidden files with the same endings.
            if (name.endsWith(".jar") && !name.startsWith(".")) {
                jar(file);
            } else if (name.endsWith(".java") && !name.startsWith(".")) {
                sourceFile(file);
            }
        }
    }

    public void sourceFile(Path file) {
        attempt(file.toString(), () -> {
            for (Class<?> type : SourcePlugin.load(file)) {
                register(file.toString(), type.getClassLoader(), () -> Provider.constructorOf(type));
            }
        });
    }

    private void jar(Path jar) {
        // A class loader passes over a corrupt jar in silence, so it is opened here first.
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            int before = reported;
            // The loader stays open for as long as its plugins may run.
            services(new URLClassLoader(new URL[] {jar.toUri().toURL()}, CoreOnlyLoader.INSTANCE), zip.getName());
            if (reported == before) {
                fail(zip.getName(), "no plugin is listed in META-INF/services/rho.spi.Puzzle or rho.spi.Detector");
            }
        } catch (IOException e) {
            fail(jar.toString(), "not a readable jar: " + e.getMessage());
        }
    }

    private void services(ClassLoader loader, String source) {
        services(Puzzle.class, loader, source);
        services(Detector.class, loader, source);
    }

    private <T> void services(Class<T> service, ClassLoader loader, String source) {
        Iterator<ServiceLoader.Provider<T>> providers =
                ServiceLoader.load(service, loader).stream().iterator();
        for (int errors = 0; errors < MOST_ERRORS; ) {
            try {
                if (!providers.hasNext()) {
                    return;
                }
                ServiceLoader.Provider<T> provider = providers.next();
                String origin = loader.getParent() instanceof CoreOnlyLoader ? source : origin(provider.type());
                register(origin, loader, () -> provider);
            } catch (ServiceConfigurationError | LinkageError | SecurityException e) {
                errors++;
                fail(source, e instanceof ServiceConfigurationError ? withCause(e) : e.toString());
            }
        }
    }

    private static String withCause(Throwable e) {
        return e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause());
    }

    private static String origin(Class<?> type) {
        return Locations.of(type)
                .map(path -> String.valueOf(path.getFileName()))
                .orElse("the class path");
    }

    private void register(String source, ClassLoader loader, Supplier<Supplier<?>> factory) {
        reported++;
        attempt(source, () -> loaded.accept(Context.within(loader, () -> Provider.of(source, factory.get()))));
    }

    private void attempt(String source, Runnable load) {
        try {
            load.run();
        } catch (RhoException e) {
            fail(source, String.valueOf(e.getMessage()));
        } catch (Throwable e) { // A stranger's code may throw anything, and must not stop the other plugins.
            fail(source, Blame.describe(e));
        }
    }

    private void fail(String source, String reason) {
        reported++;
        failed.accept(source, reason);
    }
}
