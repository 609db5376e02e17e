package rho.cli.player;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** What goes back to the browser. */
record Reply(int status, String type, String body) {
    /** Writes the fields of one object. */
    interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private static final JsonFactory JSON = new JsonFactory();

    static Reply of(Fields fields) {
        return json(200, fields);
    }

    static Reply error(int status, String message) {
        return json(status, json -> json.writeStringField("error", message));
    }

    private static Reply json(int status, Fields fields) {
        StringWriter body = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(body)) {
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Reply(status, "application/json", body.toString());
    }
}
