package rho.internal.cycle;

import org.jspecify.annotations.Nullable;
import rho.spi.PluginException;

/** The ways in which a puzzle can break its contract, each with how to mend it. */
public final class Faults {
    private Faults() {}

    public static PluginException changed(long step) {
        return fault("the state of step " + step + " was changed in place: copy it, and change the copy");
    }

    public static PluginException notDeterministic(long step) {
        return fault("the step after " + step + " is not deterministic: move all that changes into the state, and use"
                + " no clock or unseeded random numbers");
    }

    public static PluginException fieldChanged(String name) {
        return fault("the field " + name + " changed after parse, so the step is not deterministic: move it into the"
                + " state, or mark it transient if it affects no result");
    }

    public static PluginException noEquality(String type) {
        return fault("the state has no value equality, because " + type + " is compared by identity: use Longs, a"
                + " List, a Grid or a record, or write equals and hashCode");
    }

    public static PluginException wrongJump(Object step) {
        return fault("jump disagrees with stepping at step " + step + ": mend the closed form, or step");
    }

    public static PluginException overridden(String method, String structure) {
        return fault(
                method + " is overridden, but " + structure + " derives it: delete it, so that the rules stand once");
    }

    private static PluginException fault(String message) {
        return new PluginException(message + " (see 'rho check')");
    }

    /** A plugin's author need not use a null checker. */
    public static <T> T present(@Nullable T result, String method) {
        if (result == null) {
            throw new PluginException(method + " returned null");
        }
        return result;
    }
}
