package rho.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Answers go to standard output and all else to standard error, both as UTF-8. */
final class Output {
    /** Standard output takes no more. */
    static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Closed(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** A reader that has seen enough, such as {@code head}, is no failure. A full disk is. */
        int report(Output output) {
            if (Files.isRegularFile(Path.of("/dev/stdout"))
                    || String.valueOf(getMessage()).contains("space")) {
                output.error("cannot write the output: " + getMessage());
                return Cli.NO_ANSWER;
            }
            return Cli.ANSWERED;
        }
    }

    private final Host host;
    private final Progress progress;

    Output(Host host, Progress progress) {
        this.host = host;
        this.progress = progress;
    }

    void line(String text) {
        progress.clear();
        try {
            host.out().write((text + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new Closed(e);
        }
    }

    Json json() {
        return new Json(host.out());
    }

    /** Says something beside the answer. */
    void aside(String text) {
        progress.clear();
        host.err().println(text);
    }

    void note(String text) {
        aside("note: " + text);
    }

    void error(String text) {
        aside("rho: " + text);
    }
}
