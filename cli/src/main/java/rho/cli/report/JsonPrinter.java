package rho.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Queue;
import rho.cli.terminal.Output;
import rho.viewer.json.Json;

/** Prints one JSON object, whose last field may be a list that grows. Any thread can close it, and it is valid then. */
final class JsonPrinter {
    private static final int BUFFER_CHARS = 8192;

    private final Output output;
    private final Pending pending = new Pending();
    private final JsonGenerator generator;

    JsonPrinter(Output output, Json object) {
        this.output = output;
        try {
            generator = Json.FACTORY.createGenerator(pending);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        write(object::writeUnclosed);
    }

    void beginList(String name) {
        write(out -> out.writeArrayFieldStart(name));
    }

    void addToList(Json item) {
        write(item::write);
    }

    synchronized void close() {
        write(out -> {
            while (!out.getOutputContext().inRoot()) {
                if (out.getOutputContext().inArray()) {
                    out.writeEndArray();
                } else {
                    out.writeEndObject();
                }
            }
            out.writeRaw('\n');
            out.close();
        });
        pending.cut();
        print();
    }

    private synchronized void write(Json.Part part) {
        try {
            if (!generator.isClosed()) {
                part.write(generator);
                generator.flush();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
