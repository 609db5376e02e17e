package rho.internal.purity;

import java.lang.reflect.Field;
import java.util.List;

/** Names the parts of a state as the puzzle's code would. The state itself has the empty name. */
final class PartNames {
    private static final String FIELDS = "this";

    /** A longer name, as in a long chain, is shortened to its hash. */
    private static final int LONGEST = 200;

    private PartNames() {}

    /** The name of one of the {@link Contents#parts} of a holder, which may be a state {@linkplain Keeper#withFields with the fields}. */
    static String of(String name, Object holder, int index, Keeper keeper) {
        if (keeper.hasFields() && name.isEmpty()) {
            return index == 0 ? "state" : FIELDS;
        } else if (keeper.hasFields() && name.equals(FIELDS)) {
            return keeper.fieldNames().get(index);
        }
        String start = name.length() > LONGEST ? "(" + name.hashCode() + ")" : name;
        List<Field> fields = ClassLayout.of(holder).fields();
        return fields.isEmpty()
                ? start + "[" + index + "]"
                : (start.isEmpty() ? "" : start + ".") + fields.get(index).getName();
    }
}
