package rho.internal.purity;

import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Some fields of one object, or some statics. */
record SomeFields(@Nullable Object owner, List<Field> fields) {
    @Nullable
    Object[] read() {
        @Nullable Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = Access.read(fields.get(i), owner);
        }
        return values;
    }

    void write(@Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            Access.write(fields.get(i), owner, values[i]);
        }
    }

    /** Saves them together with another object, and returns what puts all back and gives that object. */
    Kept<Object> saveWith(Object other, Predicate<Object> constants) {
        @Nullable Object[] values = read();
        Saved saved = new Saved(new Object[] {other, values}, constants);
        return () -> {
            saved.putBack();
            write(values);
            return other;
        };
    }
}
