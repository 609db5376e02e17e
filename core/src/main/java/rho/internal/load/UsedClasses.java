package rho.internal.load;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;

/** Finds the classes whose fields, methods or constructors a class uses. */
public final class UsedClasses {
    /** The tags of the constants that name a field, a method, or a method of an interface. */
    private static final Set<Integer> MEMBERS = Set.of(9, 10, 11);

    private UsedClasses() {}

    /** Gives their names, or none if the class file is not at hand. The constants are enough, so no code is read. */
    public static Set<String> of(Class<?> type) {
        Set<String> names = new LinkedHashSet<>();
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            if (in == null) {
                return names;
            }
            ClassReader file = ClassFiles.reader(in.readAllBytes());
            char[] buffer = new char[file.getMaxStringLength()];
            for (int index = 1; index < file.getItemCount(); index++) {
                int at = file.getItem(index); // The place after a long or a double has no constant.
                if (at > 0 && MEMBERS.contains(file.readByte(at - 1))) {
                    names.add(file.readClass(at, buffer).replace('/', '.'));
                }
            }
            return names;
        } catch (IOException e) {
            return Set.of();
        }
    }
}
