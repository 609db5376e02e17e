package rho.internal.purity;

import org.jspecify.annotations.Nullable;
import rho.spi.PluginException;
import rho.spi.Remedy;

/**
 * A way in which a puzzle breaks its contract.
 *
 * @param fault what is wrong
 * @param mend what its author should do
 */
public record Mistake(String fault, String mend) {
    private static final String IN_PLACE = "for a state that is too large to copy, use Model.inPlace";

    public static Mistake changedInPlace(long step) {
        return new Mistake(
                "the state of step " + step + " was changed in place",
                "copy all that changes, the rows of a nested array too, and change the copy; " + IN_PLACE);
    }

    public static Mistake notDeterministic(long step) {
        return new Mistake(
                "the step after " + step + " is not deterministic",
                "move all that changes into the state, and use no clock or unseeded random numbers");
    }

    public static Mistake fieldChanged(String what) {
        return new Mistake(
                what + " changed after parse, so the step is not deterministic",
                "move it into the state, or mark it transient if it affects no result; for a running total implement"
                        + " Drift, and " + IN_PLACE);
    }

    public static Mistake noEquality(String type) {
        return new Mistake(
                "the state has no value equality, because " + type + " is compared by identity",
                "use Longs, a List, a Grid or a record, or write equals and hashCode; rules that never change belong"
                        + " in the puzzle's fields; " + IN_PLACE);
    }

    public static Mistake equalsTooLoose(String difference) {
        return new Mistake(
                "equal states hold different things, and " + difference,
                "make equals compare all that step, value and the questions read; a set or a map ignores its order, so"
                        + " use a List where that matters");
    }

    public static Mistake sharedCopy() {
        return new Mistake(
                "a copy of the state changed when the state did",
                "make copy give the copy its own of all that a step changes, the rows of a nested array too");
    }

    /** The failure of a run in which this mistake has shown. */
    public PluginException failure() {
        return new PluginException("", fault + ": " + mend, null, Remedy.CHECK_PLUGIN);
    }

    /** Refuses a null from a plugin, whose author need not use a null checker. */
    public static <T> T refuseNull(@Nullable T result, String method) {
        if (result == null) {
            throw new PluginException(method + " returned null");
        }
        return result;
    }
}
