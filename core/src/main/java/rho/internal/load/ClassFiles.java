package rho.internal.load;

import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** Opens class files of any version. ASM refuses one that is newer than itself, so it is shown an older number. */
final class ClassFiles {
    private static final int VERSION_AT = 6;

    private ClassFiles() {}

    static ClassReader reader(byte[] classFile) {
        ByteBuffer bytes = ByteBuffer.wrap(classFile.clone());
        bytes.putChar(VERSION_AT, (char) Math.min(bytes.getChar(VERSION_AT), Opcodes.V17));
        return new ClassReader(bytes.array());
    }

    /** Gives a rewritten file its original's version again, for the JVM to judge. */
    static byte[] withVersionOf(byte[] original, byte[] rewritten) {
        System.arraycopy(original, VERSION_AT, rewritten, VERSION_AT, Character.BYTES);
        return rewritten;
    }
}
