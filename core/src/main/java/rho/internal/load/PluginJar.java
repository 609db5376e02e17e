package rho.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import rho.spi.PluginException;

/** One jar, whose services files list its plugins. */
final class PluginJar extends PluginFile {
    PluginJar(Path path, List<Path> otherFolders) {
        super(path, otherFolders);
    }

    @Override
    public String howToChoose() {
        return "load the jar like a plugin folder, and give the name of one";
    }

    @Override
    public boolean mentions(String name) {
        for (PluginClass plugin : contents().classes()) {
            if (plain(classFile(plugin.type())).contains(plain(name))) {
                return true;
            }
        }
        return false;
    }

    /** A class file holds its name and its literals as text. */
    private static String classFile(Class<?> type) {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return in == null ? type.getName() : new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            return type.getName();
        }
    }

    @Override
    public boolean mayComputeNames() {
        return true;
    }

    @Override
    public boolean mayHoldDetectors() {
        return true;
    }

    @Override
    List<PluginClass> read(Consumer<PluginException> failed) {
        List<PluginException> failures = new ArrayList<>();
        // The loader stays open for as long as its plugins may run.
        Libraries libraries = Libraries.of(folders);
        JarLoader loader = new JarLoader(libraries.after(Libraries.readable(path, "")));
        List<PluginClass> classes = Services.inJar(loader, path, libraries, failures::add);
        if (classes.isEmpty() && failures.isEmpty()) {
            throw new PluginException(
                    "no plugin is listed in META-INF/services/rho.spi.Puzzle or rho.spi.Detector; if it is a library, move it to lib/");
        }
        failures.forEach(failed);
        return classes;
    }
}
