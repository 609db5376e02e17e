package rho.internal.purity;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks into an object whose fields are closed, by having it write itself. What it refers to is noted, not written. */
final class SerialForm extends ObjectOutputStream {
    private final List<Object> parts = new ArrayList<>();
    private boolean hasRoot;

    private SerialForm(ByteArrayOutputStream bytes) throws IOException {
        super(bytes);
        enableReplaceObject(true);
    }

    static @Nullable Object[] parts(Object object) {
        if (object instanceof Serializable) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (SerialForm form = new SerialForm(bytes)) {
                form.writeObject(object);
                form.flush();
                form.parts.add(new BigInteger(bytes.toByteArray()));
                return form.parts.toArray();
            } catch (IOException e) {
                // It shows nothing, like one that is not serializable.
            }
        }
        return new Object[] {Contents.Unseen.PART};
    }

    @Override
    protected @Nullable Object replaceObject(Object object) {
        if (!hasRoot) {
            hasRoot = true;
            return object;
        }
        parts.add(object);
        return parts.size() + "";
    }
}
