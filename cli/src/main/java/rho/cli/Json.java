package rho.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.OutputStream;

/** One JSON object, written as it grows. It can be closed at any point, from any thread, and is valid then. */
final class Json {
    /** Writes some fields or items, whole. */
    interface Part {
        void write(JsonGenerator json) throws IOException;
    }

    private final JsonGenerator generator;

    Json(OutputStream out) {
        try {
            generator = JsonFactory.builder()
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                    .build()
                    .createGenerator(out);
            generator.writeStartObject();
        } catch (IOException e) {
            throw new Output.Closed(e);
        }
    }

    synchronized Json add(Part part) {
        try {
            if (!generator.isClosed()) {
                part.write(generator);
            }
            return this;
        } catch (IOException e) {
            throw new Output.Closed(e);
        }
    }

    void close() {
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
    }
}
