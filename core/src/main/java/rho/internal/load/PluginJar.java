package rho.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import rho.spi.PluginException;
import rho.spi.Puzzle;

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
    List<PluginClass> read(Consumer<PluginException> failed) {
        List<PluginException> failures = new ArrayList<>();
        // The loader stays open for as long as its plugins may run.
        Libraries libraries = Libraries.of(folders);
        JarLoader loader = new Loader(libraries.after(Libraries.readable(path, "")), puzzlePackages());
        List<PluginClass> classes = Services.inJar(loader, path, libraries, failures::add);
        if (classes.isEmpty() && failures.isEmpty()) {
            throw new PluginException(
                    "no plugin is listed in META-INF/services/rho.spi.Puzzle or rho.spi.Detector; if it is a library, move it to lib/");
        }
        failures.forEach(failed);
        return classes;
    }

    /** Each ends in a dot, but for the unnamed one. They must be known before the first class loads. */
    private Set<String> puzzlePackages() {
        try (ZipFile jar = new ZipFile(path.toFile())) {
            ZipEntry services = jar.getEntry("META-INF/services/" + Puzzle.class.getName());
            String text = services == null
                    ? ""
                    : new String(jar.getInputStream(services).readAllBytes(), UTF_8);
            Set<String> packages = new HashSet<>();
            for (String line : text.lines().toList()) {
                String puzzle = line.replaceAll("#.*", "").strip();
                if (!puzzle.isEmpty()) {
                    packages.add(packageOf(puzzle));
                }
            }
            return packages;
        } catch (IOException e) {
            throw new PluginException("not a readable jar: " + e.getMessage(), e);
        }
    }

    private static String packageOf(String className) {
        return className.substring(0, className.lastIndexOf('.') + 1);
    }

    /** Makes the puzzles' own code exact: what lies in the first jar, in or under the package of a puzzle. */
    private static final class Loader extends JarLoader {
        private final Set<String> puzzlePackages;

        Loader(List<Path> jars, Set<String> puzzlePackages) {
            super(jars);
            this.puzzlePackages = puzzlePackages;
        }

        @Override
        byte[] rewrite(String name, byte[] classFile, URL jar) {
            boolean isOwn = jar.sameFile(getURLs()[0])
                    && puzzlePackages.stream()
                            .anyMatch(home -> home.isEmpty() ? packageOf(name).isEmpty() : name.startsWith(home));
            return isOwn ? Rewriter.exact(name, classFile, this::classFile) : super.rewrite(name, classFile, jar);
        }

        private byte @Nullable [] classFile(String name) {
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                return in == null ? null : in.readAllBytes();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
