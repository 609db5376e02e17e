package rho.internal.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Optional;
import rho.spi.InputException;

/** Bytes to text. An encoding is recognized where it is beyond doubt, and never guessed. */
final class Decoder {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char REPLACEMENT = '\uFFFD';
    private static final char DOS_END_OF_FILE = 0x1A;

    private Decoder() {}

    /**
     * A text in which each bad byte has been replaced.
     *
     * @param badByte the error for the first of them, which a reader throws unless it may stand in a comment
     */
    record Decoded(String text, Optional<InputException> badByte) {}

    static Decoded decode(String name, byte[] bytes) {
        refuseCompressed(name, bytes);
        Charset charset = charset(bytes);
        String text = new String(bytes, charset);
        if (text.indexOf('\0') >= 0) {
            throw new InputException(name, "this is a binary file, not text");
        }
        return new Decoded(
                normalize(text), text.indexOf(REPLACEMENT) < 0 ? Optional.empty() : firstBadByte(name, bytes, charset));
    }

    private static void refuseCompressed(String name, byte[] bytes) {
        if (startsWith(bytes, 0x1F, 0x8B)) {
            throw new InputException(
                    name,
                    "this is a gzip file, not text: unpack it first, or give it as a file whose name ends in .gz");
        }
        if (startsWith(bytes, 'P', 'K', 3, 4)) {
            throw new InputException(
                    name, "this is a binary file in the zip format: unpack it, or save the document as plain text");
        }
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
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0)) {
            return Charset.forName("UTF-32LE");
        }
        if (startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            return Charset.forName("UTF-32BE");
        }
        if (startsWith(bytes, 0xFF, 0xFE) || zeroInEveryPair(bytes, 1)) {
            return UTF_16LE;
        }
        return startsWith(bytes, 0xFE, 0xFF) || zeroInEveryPair(bytes, 0) ? UTF_16BE : UTF_8;
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i >= bytes.length || bytes[i] != (byte) prefix[i]) {
                return false;
            }
        }
        return true;
    }

    /** This is how Latin text looks in UTF-16 without a byte-order mark. */
    private static boolean zeroInEveryPair(byte[] bytes, int side) {
        for (int i = side; i < bytes.length; i += 2) {
            if (bytes[i] != 0) {
                return false;
            }
        }
        return bytes.length % 2 == 0;
    }

    static String normalize(String text) {
        int from = 0;
        while (from < text.length() && text.charAt(from) == BYTE_ORDER_MARK) {
            from++;
        }
        boolean dos = !text.isEmpty() && text.charAt(text.length() - 1) == DOS_END_OF_FILE;
        String body = text.substring(from, text.length() - (dos ? 1 : 0));
        return body.indexOf('\r') < 0 ? body : body.replace("\r\n", "\n").replace('\r', '\n');
    }
}
