package rho.cli.player;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.Remedy;
import rho.spi.RhoException;

/** What goes back to the browser. */
record Reply(int status, String type, String body) {
    /** Writes the fields of one object. */
    interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private static final JsonFactory JSON = new JsonFactory();
    private static final int LONGEST_TEXT = 20_000;

    static Reply of(Fields fields) {
        return json(200, fields);
    }

    static Reply error(int status, String message) {
        return json(status, json -> json.writeStringField("error", message));
    }

    static Reply failure(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            return failure(new NoAnswerException("out of memory", Remedy.LARGER_HEAP));
        }
        if (!(thrown instanceof RhoException failure)) {
            return error(500, "internal error: " + thrown);
        }
        int status = failure instanceof InputException ? 400 : failure instanceof NoAnswerException ? 422 : 500;
        return json(status, json -> {
            json.writeStringField("error", failure.getMessage());
            remedies(json, failure.remedies());
        });
    }

    static Reply json(int status, Fields fields) {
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

    /** The page puts them into words, since it knows its buttons. */
    static void remedies(JsonGenerator json, List<Remedy> remedies) throws IOException {
        json.writeArrayFieldStart("remedies");
        for (Remedy remedy : remedies) {
            json.writeString(remedy.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        json.writeEndArray();
    }

    /** Cuts off a text that is too long to read in a page. */
    static String shortened(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    }
}
