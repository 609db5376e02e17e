package rho.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * Tells when one of some files has been saved, added or removed. It compares each file's date and
 * contents. Unlike a subscription to events, that works the same on every system and mount, through links, and
 * when an editor saves by renaming a new file over the old one.
 */
final class SavedFiles {
    /** How often to ask {@link #poll}. */
    static final Duration INTERVAL = Duration.ofMillis(15);

    /** After this many polls without a save, a wait is idle. */
    private static final int IDLE_POLLS = 20;

    /** A file that looks unchanged is read again at about this many bytes a poll, so a large one is read less often. */
    private static final int BYTES_PER_POLL = 1 << 18;

    /** No input is longer, so a huge file that was named by mistake is not read to its end. */
    private static final int MOST_BYTES = 64 << 20;

    /** What the file system says about a file, and the checksum of its contents, which is -1 if they cannot be read. */
    private record Version(List<Object> attributes, long checksum) {}

    private final byte[] buffer = new byte[1 << 16];
    private final Supplier<List<Path>> files;
    private Map<Path, Version> reported;
    private Map<Path, Version> latest = Map.of();
    private long looks;

    /** Asks for the files anew each time that it looks. */
    SavedFiles(Supplier<List<Path>> files) {
        this.files = files;
        reported = look();
        latest = reported;
    }

    /** Tells whether a file has changed since the last {@link #takeSaved}, and its saving has come to rest. */
    boolean poll() {
        Map<Path, Version> before = latest;
        latest = look();
        return latest.equals(before) && !latest.equals(reported);
    }

    /** Waits for a save, and now and then hands the files to some idle work. Returns false after an interrupt. */
    boolean await(Consumer<Set<Path>> whileIdle) {
        try {
            long polls = 0;
            do {
                if (++polls % IDLE_POLLS == 0 && latest.equals(reported)) {
                    whileIdle.accept(latest.keySet());
                }
                Thread.sleep(INTERVAL.toMillis());
            } while (!poll());
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Returns one of the files of the save that was just noticed. From now on, only a later save counts. */
    Path takeSaved() {
        TreeSet<Path> changed = new TreeSet<>(reported.keySet());
        changed.addAll(latest.keySet());
        changed.removeIf(file -> Objects.equals(reported.get(file), latest.get(file)));
        reported = latest;
        return changed.first();
    }

    private Map<Path, Version> look() {
        Map<Path, Version> versions = new HashMap<>();
        for (Path file : files.get()) {
            version(file).ifPresent(version -> versions.put(file, version));
        }
        looks++;
        return versions;
    }

    /** A file that is missing has none, and nor has a folder or a pipe. */
    private Optional<Version> version(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            if (!now.isRegularFile()) {
                return Optional.empty();
            }
            List<Object> attributes = Arrays.asList(now.lastModifiedTime(), now.size(), now.fileKey());
            Version known = latest.get(file);
            boolean isDue = looks % (now.size() / BYTES_PER_POLL + 1) == 0;
            return Optional.of(
                    known != null && known.attributes().equals(attributes) && !isDue
                            ? known
                            : new Version(attributes, checksum(file)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private long checksum(Path file) {
        CRC32 checksum = new CRC32();
        try (InputStream in = Files.newInputStream(file)) {
            for (int done = 0, count; done < MOST_BYTES && (count = in.read(buffer)) >= 0; done += count) {
                checksum.update(buffer, 0, count);
            }
            return checksum.getValue();
        } catch (IOException e) {
            return -1;
        }
    }
}
