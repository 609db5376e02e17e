package rho.internal.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;
import rho.spi.PluginException;

/** The jars in the {@code lib} of some folders, which plugins may use. Each plugin loads their classes for itself. */
record Libraries(List<Path> jars) {
    static Libraries of(List<Path> folders) {
        Set<Path> jars = new LinkedHashSet<>();
        for (Path folder : folders) {
            Path lib = folder.resolve("lib");
            try {
                for (Path path : Files.isDirectory(lib) ? PluginFile.visibleIn(lib) : List.<Path>of()) {
                    if (PluginFile.endsWith(path.toString(), ".jar")) {
                        jars.add(readable(path, "the library " + path + " is "));
                    }
                }
            } catch (IOException e) {
                throw new PluginException(lib + " cannot be read: " + e.getMessage(), e);
            }
        }
        return new Libraries(List.copyOf(jars));
    }

    /** A class loader passes over a corrupt jar in silence, so it is opened here first. */
    static Path readable(Path jar, String subject) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return Path.of(zip.getName());
        } catch (IOException e) {
            throw new PluginException(subject + "not a readable jar: " + e.getMessage(), e);
        }
    }

    /** A text that changes whenever the contents of a library do. */
    String fingerprint() {
        StringBuilder text = new StringBuilder();
        for (Path jar : jars) {
            try {
                CRC32 crc = new CRC32();
                crc.update(Files.readAllBytes(jar));
                text.append(jar).append(' ').append(crc.getValue()).append('\n');
            } catch (IOException e) {
                throw new PluginException(jar + " cannot be read: " + e.getMessage(), e);
            }
        }
        return text.toString();
    }

    boolean holds(Path jar) {
        return jars.stream().anyMatch(own -> own.toAbsolutePath().normalize().equals(jar.normalize()));
    }

    /** These jars, after one that comes first. */
    List<Path> after(Path first) {
        return Stream.concat(Stream.of(first), jars.stream()).toList();
    }
}
