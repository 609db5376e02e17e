package rho.internal.purity;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import rho.internal.load.UsedClasses;

/** Finds the static fields that a plugin's code can use: those of its class, and of the classes that this calls. */
final class Statics {
    private static final ClassValue<List<Field>> WITHIN_REACH = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> first) {
            List<Class<?>> classes = new ArrayList<>(List.of(first));
            List<Field> fields = new ArrayList<>();
            for (int i = 0; i < classes.size(); i++) {
                fields.addAll(declaredIn(classes.get(i)));
                for (Class<?> used : usedBy(classes.get(i), first)) {
                    if (!classes.contains(used)) {
                        classes.add(used);
                    }
                }
            }
            return fields;
        }
    };

    private Statics() {}

    static List<Field> withinReach(Class<?> type) {
        List<Field> statics = new ArrayList<>();
        for (Field field :
                WITHIN_REACH.get(type.isHidden() ? type.getNestHost() : type)) { // A lambda's code is in its host.
            if (Modifier.isStatic(field.getModifiers()) && !Modifier.isTransient(field.getModifiers())) {
                statics.add(field);
            }
        }
        return statics;
    }

    /** The names of the transient fields of those same classes. */
    static List<String> transientWithinReach(Class<?> type) {
        List<String> names = new ArrayList<>();
        for (Field field : WITHIN_REACH.get(type)) {
            if (Modifier.isTransient(field.getModifiers())) {
                names.add(field.getName());
            }
        }
        return names;
    }

    /** A library's classes lie in other packages, and their statics are the library's own affair. */
    static boolean isBeside(String className, Class<?> plugin) {
        String home = plugin.getPackageName();
        return home.isEmpty() ? className.indexOf('.') < 0 : className.startsWith(home + ".");
    }

    private static List<Field> declaredIn(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        try {
            for (Field field : type.getDeclaredFields()) {
                if (!field.isSynthetic() && !ClassLayout.isConstant(field)) {
                    fields.add(field);
                }
            }
        } catch (LinkageError e) {
            return List.of(); // A class that cannot be linked holds no state, and fails if the plugin uses it.
        }
        return fields;
    }

    private static List<Class<?>> usedBy(Class<?> type, Class<?> plugin) {
        List<Class<?>> used = new ArrayList<>();
        for (Class<?> inherited : type.getInterfaces()) {
            if (isBeside(inherited.getName(), plugin)) {
                used.add(inherited);
            }
        }
        for (String name : UsedClasses.of(type)) {
            try {
                if (isBeside(name, plugin)) {
                    used.add(Class.forName(name, false, type.getClassLoader()));
                }
            } catch (ClassNotFoundException | LinkageError e) {
                // As above.
            }
        }
        return used;
    }
}
