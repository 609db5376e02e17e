package rho.internal.purity;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks into an object whose fields are closed, by having it write itself. What it refers to is noted, not written. */
final class SerialForm {
    /** Is written in place of what the object refers to. */
    private record Reference(int index) implements Serializable {}

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final List<Object> references = new ArrayList<>();

    private SerialForm() {}

    static Optional<SerialForm> of(Object object) {
        SerialForm form = new SerialForm();
        try (ObjectOutputStream out = form.new Writer()) {
            out.writeObject(object);
        } catch (IOException e) {
            return Optional.empty();
        }
        return Optional.of(form);
    }

    /** What an object refers to, and then its bytes as one number. */
    static @Nullable Object[] parts(Object object) {
        Optional<SerialForm> form = object instanceof Serializable ? of(object) : Optional.empty();
        if (form.isEmpty()) {
            return new Object[] {Contents.Unseen.PART};
        }
        return Stream.concat(
                        form.get().references.stream(),
                        Stream.of(new BigInteger(form.get().bytes.toByteArray())))
                .toArray();
    }

    @Nullable
    Object[] references() {
        return references.toArray();
    }

    /** An object like the one that was written, which refers to others. */
    @SuppressWarnings("BanSerializableRead") // The bytes are this class's own.
    Optional<Object> read(@Nullable Object[] others) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
            {
                enableResolveObject(true);
            }

            @Override
            protected @Nullable Object resolveObject(Object object) {
                return object instanceof Reference reference ? others[reference.index()] : object;
            }
        }) {
            return Optional.of(in.readObject());
        } catch (IOException | ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private final class Writer extends ObjectOutputStream {
        private boolean hasRoot;

        Writer() throws IOException {
            super(bytes);
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object object) {
            if (!hasRoot) {
                hasRoot = true;
                return object;
            }
            references.add(object);
            return new Reference(references.size() - 1);
        }
    }
}
