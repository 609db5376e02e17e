package rho.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Queue;
import rho.cli.terminal.Output;

/** One JSON object, printed as it grows. It can be closed at any point, from any thread, and is valid then. */
final class Json {
    /** Writes some fields or items, whole. */
    interface Part {
        void write(JsonGenerator json) throws IOException;
    }

    private static final int BUFFER_CHARS = 8192;

    private final Output output;
    private final Pending pending = new Pending();
    private final JsonGenerator generator;

    Json(Output output) {
        this.output = output;
        try {
            generator = new JsonFactory().createGenerator(pending);
            generator.writeStartObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized Json add(Part part) {
        try {
            if (!generator.isClosed()) {
                part.write(generator);
                generator.flush();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        print();
        return this;
    }

    synchronized void close() {
        add(json -> {
            while (!json.getOutputContext().inRoot()) {
                if (json.getOutputContext().inArray()) {
                    json.writeEndArray();
                } else {
                    json.writeEndObject();
                }
            }
            json.writeRaw('\n');
            json.close();
        });
        pending.cut();
        print();
    }

    /** JSON escapes only some control characters. What a cancelled run may not print waits for {@link #close}. */
    private void print() {
        while (!pending.pieces.isEmpty() && output.raw(Output.printable(pending.pieces.element()))) {
            pending.pieces.remove();
        }
    }

    /** What is not yet printed. It is kept in pieces, so that a huge value is never copied whole. */
    private static final class Pending extends Writer {
        private final Queue<String> pieces = new ArrayDeque<>();
        private final StringBuilder rest = new StringBuilder();

        @Override
        public void write(char[] text, int from, int length) {
            rest.append(text, from, length);
            if (rest.length() >= BUFFER_CHARS && !Character.isHighSurrogate(rest.charAt(rest.length() - 1))) {
                cut();
            }
        }

        void cut() {
            pieces.add(rest.toString());
            rest.setLength(0);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
