package rho.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * The compiled and rewritten classes of one source file. A file has one entry, which each new text replaces. An entry
 * holds its whole key, which is compared exactly, and ends in a checksum. One that is missing, damaged or cannot be
 * written costs a compilation and nothing more.
 */
final class ClassCache {
    /** Raise it whenever the same source would be given other classes. */
    private static final int FORMAT = 2;

    private final byte[] key;
    private final Optional<Path> entry;

    ClassCache(Optional<Path> cache, Path core, Path file, String text) {
        String subject = System.getProperty("java.version") + "\n" + core + "\n" + file.toAbsolutePath();
        this.key = (FORMAT + "\n" + subject + "\n" + core.toFile().lastModified() + "\n" + text).getBytes(UTF_8);
        byte[] subjectBytes = subject.getBytes(UTF_8);
        String name = Long.toHexString(checksum(subjectBytes, subjectBytes.length)) + ".classes";
        this.entry = cache.map(folder -> folder.resolve(name));
    }

    Optional<Map<String, byte[]>> read() {
        try {
            byte[] bytes = entry.isPresent() ? Files.readAllBytes(entry.get()) : new byte[0];
            int end = bytes.length - Long.BYTES;
            if (end < 0 || ByteBuffer.wrap(bytes).getLong(end) != checksum(bytes, end)) {
                return Optional.empty();
            }
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, 0, end));
            if (!Arrays.equals(key, in.readNBytes(in.readInt()))) {
                return Optional.empty();
            }
            Map<String, byte[]> classes = new TreeMap<>();
            while (in.available() > 0) {
                classes.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
            return Optional.of(classes);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Returns whether the entry was written. */
    boolean write(Map<String, byte[]> classes) {
        if (entry.isEmpty()) {
            return false;
        }
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.writeInt(key.length);
            out.write(key);
            for (Map.Entry<String, byte[]> type : classes.entrySet()) {
                out.writeUTF(type.getKey());
                out.writeInt(type.getValue().length);
                out.write(type.getValue());
            }
            out.writeLong(checksum(bytes.toByteArray(), bytes.size()));
            Path folder = Files.createDirectories(entry.get().resolveSibling(""));
            Path draft = Files.write(Files.createTempFile(folder, "draft", null), bytes.toByteArray());
            Files.move(draft, entry.get(), StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static long checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return crc.getValue();
    }
}
