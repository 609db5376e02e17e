package rho.internal.orbit;

import java.util.List;
import java.util.Locale;
import rho.internal.cycle.Faults;
import rho.spi.Drift;
import rho.spi.Jump;
import rho.spi.Parts;
import rho.spi.Placed;
import rho.spi.PluginException;
import rho.spi.Puzzle;
import rho.spi.Shifted;
import rho.spi.Shuffle;
import rho.spi.Window;

/** The structure that a puzzle declares by the interface that it implements. */
public enum Structure {
    PLAIN,
    PARTS,
    DRIFT,
    WINDOW,
    SHUFFLE,
    JUMP;

    private static final ClassValue<Structure> OF_CLASS = new ClassValue<>() {
        @Override
        protected Structure computeValue(Class<?> type) {
            Structure structure = declaredBy(type);
            if (structure != PLAIN && structure != JUMP) {
                if (Jump.class.isAssignableFrom(type)) {
                    throw new PluginException("structures do not combine: keep either " + structure + " or jump");
                }
                refuseOverride(type, "step", structure);
            }
            if (structure == WINDOW) {
                refuseOverride(type, "move", structure);
            }
            return structure;
        }
    };

    /** Refuses a puzzle that states its rules twice, since the shortcut would follow only one of the two. */
    public static Structure of(Puzzle<?> puzzle) {
        return OF_CLASS.get(puzzle.getClass());
    }

    private static Structure declaredBy(Class<?> type) {
        if (Window.class.isAssignableFrom(type)) {
            return WINDOW;
        } else if (Drift.class.isAssignableFrom(type)) {
            return DRIFT;
        } else if (Shuffle.class.isAssignableFrom(type)) {
            return SHUFFLE;
        } else if (Parts.class.isAssignableFrom(type)) {
            return PARTS;
        }
        return Jump.class.isAssignableFrom(type) ? JUMP : PLAIN;
    }

    private static void refuseOverride(Class<?> type, String name, Structure structure) {
        Class<?> parameter = name.equals("move") ? Object.class : structure.stateType();
        try {
            if (!type.getMethod(name, parameter)
                    .getDeclaringClass()
                    .getPackageName()
                    .equals("rho.spi")) {
                throw Faults.overridden(name, "a " + structure + " puzzle");
            }
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " has no " + name, e);
        }
    }

    private Class<?> stateType() {
        return this == PARTS ? List.class : this == SHUFFLE ? Placed.class : Shifted.class;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
