package rho.viewer.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A JSON object. Each method adds a field, and returns this object. */
public final class Json {
    /** Writes a piece of JSON. */
    public interface Part {
        void write(JsonGenerator out) throws IOException;
    }

    private record Field(String name, Part value) {}

    public static final JsonFactory FACTORY = new JsonFactory();

    private final List<Field> fields = new ArrayList<>();

    /** Adds a value as its text. That is how a step goes too, since it may be too large for a reader's numbers. */
    public Json text(String name, Object value) {
        String text = value.toString();
        return add(name, out -> out.writeString(text));
    }

    public Json textIfAny(String name, Optional<?> value) {
        return value.isPresent() ? text(name, value.get()) : this;
    }

    public Json texts(String name, List<?> values) {
        String[] texts = values.stream().map(Object::toString).toArray(String[]::new);
        return add(name, out -> out.writeArray(texts, 0, texts.length));
    }

    public Json flag(String name, boolean value) {
        return add(name, out -> out.writeBoolean(value));
    }

    public Json integer(String name, long value) {
        return add(name, out -> out.writeNumber(value));
    }

    public Json integers(String name, int[] values) {
        return add(name, out -> out.writeArray(values, 0, values.length));
    }

    public Json number(String name, double value) {
        return add(name, out -> out.writeNumber(value));
    }

    public Json numbers(String name, double[] values) {
        return add(name, out -> out.writeArray(values, 0, values.length));
    }

    public Json object(String name, Json value) {
        return add(name, value::write);
    }

    public <T> Json objects(String name, List<T> items, Function<T, Json> asJson) {
        List<Json> objects = items.stream().map(asJson).toList();
        return add(name, out -> {
            out.writeStartArray();
            for (Json object : objects) {
                object.write(out);
            }
            out.writeEndArray();
        });
    }

    private Json add(String name, Part value) {
        fields.add(new Field(name, value));
        return this;
    }

    public void write(JsonGenerator out) throws IOException {
        writeUnclosed(out);
        out.writeEndObject();
    }

    public void writeUnclosed(JsonGenerator out) throws IOException {
        out.writeStartObject();
        for (Field field : fields) {
            out.writeFieldName(field.name());
            field.value().write(out);
        }
    }

    @Override
    public String toString() {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
