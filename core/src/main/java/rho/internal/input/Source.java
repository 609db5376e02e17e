package rho.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import rho.spi.InputException;
import rho.spi.Remedy;

/** A named text. A stream is read when a plugin first asks, so a puzzle that needs no input never waits for one. */
public final class Source {
    private static final int MAX_BYTES = 64 << 20;

    private final String name;
    private final Supplier<Decoder.Decoded> reader;
    private Decoder.@Nullable Decoded decoded;

    private final Optional<Path> file;

    private Source(String name, Supplier<Decoder.Decoded> reader) {
        this(name, Optional.empty(), reader);
    }

    private Source(String name, Optional<Path> file, Supplier<Decoder.Decoded> reader) {
        this.name = name;
        this.file = file;
        this.reader = reader;
    }

    /** Stands in where the user gave no input. */
    public static Source missing() {
        return new Source("input", () -> {
            throw new InputException("there is no input", Remedy.GIVE_INPUT);
        });
    }

    public static Source of(String name, String text) {
        if (text.length() > MAX_BYTES) {
            throw tooLarge(name);
        }
        return new Source(name, () -> new Decoder.Decoded(Decoder.normalize(text), Optional.empty()));
    }

    public static Source of(String name, InputStream stream) {
        return new Source(name, () -> read(name, stream));
    }

    public static Source of(Path file) {
        String name = file.toString();
        if (Files.isDirectory(file)) {
            throw new InputException(name, "this is a folder, not a file");
        }
        try (InputStream raw = Files.newInputStream(file);
                InputStream stream = name.toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            if (Files.size(file) > MAX_BYTES) {
                throw tooLarge(name);
            }
            Decoder.Decoded text = read(name, stream);
            return new Source(name, Optional.of(file).filter(Files::isRegularFile), () -> text);
        } catch (NoSuchFileException e) {
            throw new InputException(name, "no such file");
        } catch (AccessDeniedException e) {
            throw new InputException(name, "permission denied");
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static Decoder.Decoded read(String name, InputStream stream) {
        try {
            byte[] bytes = stream.readNBytes(MAX_BYTES);
            if (bytes.length == MAX_BYTES && stream.read() >= 0) {
                throw tooLarge(name);
            }
            return Decoder.decode(name, bytes);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static InputException unreadable(String name, IOException e) {
        return new InputException(name, "cannot be read: " + e.getMessage());
    }

    private static InputException tooLarge(String name) {
        return new InputException(name, "too large: the limit for an input is 64 MiB");
    }

    public String name() {
        return name;
    }

    Optional<Path> file() {
        return file;
    }

    /** The text without a byte-order mark, and with line feeds for line ends. */
    public String text() {
        if (decoded().badByte().isPresent()) {
            throw decoded().badByte().get();
        }
        return decoded().text();
    }

    private synchronized Decoder.Decoded decoded() {
        if (decoded == null) {
            decoded = reader.get();
        }
        return decoded;
    }

    /** The text as a plugin reads it, unless it is empty or no puzzle input at all. Verbatim, any text is data. */
    Passage passage(boolean verbatim) {
        Passage passage = passage(text(), verbatim);
        if (!verbatim) {
            HtmlEscapes.refuse(passage);
        }
        return passage;
    }

    /** The text for a format with comments, which may hold anything. Its reader refuses whatever is out of place in the data. */
    Passage withComments(boolean verbatim) {
        return passage(decoded().text(), verbatim);
    }

    List<String> linesWithComments() {
        return (decoded().text() + "\n").lines().toList();
    }

    private Passage passage(String whole, boolean verbatim) {
        Passage raw = new Passage(name, whole.substring(0, whole.length() - (whole.endsWith("\n") ? 1 : 0)), 0, 0);
        Passage passage = verbatim ? raw : Tidy.of(raw);
        if (passage.text().isEmpty()) {
            throw new InputException(name, "the input is empty");
        }
        if (!verbatim) {
            WrongFile.refuse(passage);
        }
        return passage;
    }
}
