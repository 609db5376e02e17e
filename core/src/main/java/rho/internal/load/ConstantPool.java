package rho.internal.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The constants at the head of a class file, among them every field and method that the class uses. A file that is cut
 * short or garbled gives an {@link IndexOutOfBoundsException}.
 */
public final class ConstantPool {
    /** A field, method or constructor that the class uses. Its owner is named as {@link Class#getName} does. */
    public record Member(int index, String owner, String name) {}

    private static final int COUNT_AT = 8;

    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIRST_MEMBER = 9;
    private static final int LAST_MEMBER = 11;
    private static final int NAME_AND_TYPE = 12;
    private static final int METHOD_HANDLE = 15;
    private static final byte STATIC_HANDLE = 6;

    /** By tag, how many bytes follow it. A text's own bytes come on top. */
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final byte[] bytes;
    private final ByteBuffer file;

    /** By index, each constant's tag and where its data starts. */
    private final int[] tags;

    private final int[] starts;
    private final int end;

    private final ByteArrayOutputStream added = new ByteArrayOutputStream();
    private int count;

    public ConstantPool(byte[] classFile) {
        bytes = classFile.clone();
        file = ByteBuffer.wrap(bytes);
        count = file.getChar(COUNT_AT);
        tags = new int[count];
        starts = new int[count];
        int at = COUNT_AT + 2;
        for (int index = 1; index < count; index++) {
            int tag = file.get(at++);
            tags[index] = tag;
            starts[index] = at;
            at += LENGTHS[tag] + (tag == TEXT ? file.getChar(at) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0; // These take two places.
        }
        end = at;
    }

    public List<Member> members() {
        List<Member> members = new ArrayList<>();
        for (int index = 1; index < tags.length; index++) {
            if (tags[index] >= FIRST_MEMBER && tags[index] <= LAST_MEMBER) {
                String owner = text(first(first(index))).replace('/', '.');
                members.add(new Member(index, owner, text(first(second(index)))));
            }
        }
        return members;
    }

    /**
     * Makes every use of a method a use of a static one. That must take the same operands, so for an instance method its
     * first parameter is the receiver. No instruction moves: constants are added, and references and opcodes changed.
     */
    public void redirect(Member method, Class<?> owner, String name, String descriptor) {
        int ownerIndex = add(CLASS, addText(owner.getName().replace('.', '/')));
        int signature = add(NAME_AND_TYPE, addText(name), addText(descriptor));
        file.putChar(starts[method.index()], (char) ownerIndex);
        file.putChar(starts[method.index()] + 2, (char) signature);
        for (int index = 1; index < tags.length; index++) {
            if (tags[index] == METHOD_HANDLE && file.getChar(starts[index] + 1) == method.index()) {
                file.put(starts[index], STATIC_HANDLE);
            }
        }
        for (Code code : Code.of(file.slice(end, bytes.length - end), this::text)) {
            code.makeCallsStatic(method.index());
        }
    }

    /** The whole class file, with its changes. */
    public byte[] classFile() {
        file.putChar(COUNT_AT, (char) count);
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        changed.write(bytes, 0, end);
        changed.writeBytes(added.toByteArray());
        changed.write(bytes, end, bytes.length - end);
        return changed.toByteArray();
    }

    private int first(int index) {
        return file.getChar(starts[index]);
    }

    private int second(int index) {
        return file.getChar(starts[index] + 2);
    }

    private String text(int index) {
        return new String(bytes, starts[index] + 2, first(index), UTF_8);
    }

    private int addText(String ascii) {
        int index = add(TEXT, ascii.length());
        added.writeBytes(ascii.getBytes(UTF_8));
        return index;
    }

    private int add(int tag, int... operands) {
        added.write(tag);
        for (int operand : operands) {
            added.write(operand >> 8);
            added.write(operand);
        }
        return count++;
    }
}
