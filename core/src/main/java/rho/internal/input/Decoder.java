package rho.internal.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import rho.spi.InputException;

/** Bytes to text: UTF-8, unless a byte-order mark says otherwise. */
final class Decoder {
    private static final String MARK = "\uFEFF";
    private static final char REPLACEMENT = '\uFFFD';

    /** The mark of UTF-32LE starts with that of UTF-16LE, so it comes first. */
    private static final List<Charset> MARKED =
            List.of(Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);

    private Decoder() {}

    /**
     * A text in which each bad byte has been replaced.
     *
     * @param badByte the error for the first of them, which a reader throws unless it may stand in a comment
     */
    record Decoded(String text, Optional<InputException> badByte) {}

    static Decoded decode(String name, byte[] bytes) {
        Charset charset = charset(bytes);
        String text = new String(bytes, charset);
        if (text.indexOf('\0') >= 0) {
            throw new InputException(
                    name,
                    "this is a binary file, or UTF-16 without a byte-order mark: unpack it, or save it as UTF-8 text");
        }
        return new Decoded(
                normalize(text), text.indexOf(REPLACEMENT) < 0 ? Optional.empty() : firstBadByte(name, bytes, charset));
    }

    private static Optional<InputException> firstBadByte(String name, byte[] bytes, Charset charset) {
        CharBuffer good = CharBuffer.allocate(bytes.length);
        if (charset.newDecoder().decode(ByteBuffer.wrap(bytes), good, true).isError()) {
            String before = normalize(good.flip().toString());
            return Optional.of(new Passage(name, before, 0, 0)
                    .error(before.length(), "not valid " + charset + ": a binary file, or text to be saved as UTF-8"));
        }
        return Optional.empty();
    }

    private static Charset charset(byte[] bytes) {
        return MARKED.stream()
                .filter(charset -> startsWith(bytes, MARK.getBytes(charset)))
                .findFirst()
                .orElse(UTF_8);
    }

    private static boolean startsWith(byte[] bytes, byte[] mark) {
        return Arrays.equals(bytes, 0, Math.min(bytes.length, mark.length), mark, 0, mark.length);
    }

    static String normalize(String text) {
        return text.replaceFirst("^" + MARK + "+", "").replace("\r\n", "\n").replace('\r', '\n');
    }
}
