package rho.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Locale;
import rho.viewer.watchdog.Patience;
import rho.viewer.watchdog.Workers;

/**
 * Answers go to standard output and all else to standard error, both as UTF-8. Only an answer is printed as it is: in
 * other text, which may quote a file's name or a plugin's words, control characters are spelled out. What a cancelled
 * run still prints is dropped.
 */
@Singleton
public final class Output {
    /** Standard output takes no more. */
    public static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final boolean byReader;

        private Closed(IOException cause, boolean byReader) {
            super(cause.getMessage(), cause);
            this.byReader = byReader;
        }

        /** A reader that has seen enough, such as {@code head}, is no failure. A full disk is. */
        public boolean byReader() {
            return byReader;
        }
    }

    /** A long text is encoded so many characters at a time, since all its bytes may not fit in the heap. */
    private static final int PIECE = 1 << 16;

    private final Host host;
    private final Progress progress;
    private final Workers workers;

    @Inject
    Output(Host host, Progress progress, Workers workers) {
        this.host = host;
        this.progress = progress;
        this.workers = workers;
    }

    /** For the help and the last word on a failure, which need no injector. */
    public static Output outsideRuns(Host host) {
        Workers none = new Workers(Patience.USUAL);
        return new Output(host, new Progress(host, none), none);
    }

    /** Prints to standard output exactly what it is given, and tells whether that was wanted. */
    public boolean raw(String... texts) {
        if (workers.isCallerCancelled()) {
            return false;
        }
        progress.clear();
        try {
            StringBuilder piece = new StringBuilder();
            for (String text : texts) {
                for (int from = 0; from < text.length(); from += PIECE) {
                    piece.append(text, from, Math.min(text.length(), from + PIECE));
                    if (piece.length() >= PIECE && !Character.isHighSurrogate(piece.charAt(piece.length() - 1))) {
                        host.out().write(piece.toString().getBytes(UTF_8));
                        piece.setLength(0);
                    }
                }
            }
            host.out().write(piece.toString().getBytes(UTF_8));
            return true;
        } catch (IOException e) {
            throw new Closed(e, isPipe());
        }
    }

    /** A file or a device has a position, and a pipe has none. */
    private boolean isPipe() {
        try {
            return host.out() instanceof FileOutputStream file
                    && file.getChannel().position() < 0;
        } catch (IOException e) {
            return true;
        }
    }

    public void line(String text) {
        raw(printable(text) + "\n");
    }

    /** Says something beside the answer. */
    public void aside(String text) {
        if (!workers.isCallerCancelled()) {
            progress.clear();
            host.err().println(printable(text));
        }
    }

    public void note(String text) {
        aside("note: " + text);
    }

    public void error(String text) {
        aside("rho: " + text);
    }

    /** Writes the characters that a terminal would obey as Java and JSON escape them. Line ends and tabs stay. */
    public static String printable(String text) {
        String lines = text.replace(System.lineSeparator(), "\n");
        StringBuilder safe = new StringBuilder(lines.length());
        for (int i = 0; i < lines.length(); i++) {
            char c = lines.charAt(i);
            boolean turnsText = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            if ((Character.isISOControl(c) && c != '\n' && c != '\t') || turnsText) {
                safe.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}
