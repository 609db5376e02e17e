package rho.internal.purity;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** A copy has another identity than its original. So a copied table may have its keys in the wrong places. */
final class HashTables {
    private HashTables() {}

    /** Takes all the objects of a copy. Maps come first, since most sets are a map underneath. */
    static void mend(List<Object> copies) {
        for (Object copy : copies) {
            if (copy instanceof Map<?, ?> map && !copy.getClass().getName().startsWith("java.util.Collections$")) {
                mend(map, map.keySet());
            }
        }
        Object foreign = null;
        for (Object copy : copies) {
            if (copy instanceof Set<?> set) {
                mend(set, set);
            } else if (foreign == null && FOREIGN.get(copy.getClass())) {
                foreign = copy;
            }
        }
        if (foreign != null && copies.stream().anyMatch(HashTables::mayBeAKeyByIdentity)) {
            throw new CannotCopy(foreign, null);
        }
    }

    /** A table without the JDK's interfaces, such as Scala's, cannot be asked for its keys. Only its name gives it away. */
    private static final ClassValue<Boolean> FOREIGN = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return !ClassLayout.isOfJdk(type)
                    && !Map.class.isAssignableFrom(type)
                    && !type.isArray()
                    && type.getName().matches("(.*[.$])?\\w*Hash(Map|Set|Table).*");
        }
    };

    private static boolean mayBeAKeyByIdentity(Object copy) {
        return Equality.isOwnIdentity(copy) && !FOREIGN.get(copy.getClass());
    }

    private static void mend(Object table, Set<?> keys) {
        try {
            for (Object key : keys) {
                if (key != null && !Contents.isConstant(key) && !keys.contains(key)) {
                    JdkPieces.refilled(table, Contents.elements(table).orElseThrow());
                    return;
                }
            }
        } catch (RuntimeException e) {
            throw new CannotCopy(table, e);
        }
    }
}
