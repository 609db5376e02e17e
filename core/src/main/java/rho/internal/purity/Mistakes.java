package rho.internal.purity;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rho.spi.PluginException;
import rho.spi.Problem;
import rho.spi.Remedy;

/** The ways in which a puzzle breaks its contract, each with what its author should do. */
public final class Mistakes {

    private Mistakes() {}

    public static Problem notDeterministic(long step) {
        return new Problem(
                "the step after " + step + " is not deterministic", "use no clock or unseeded random numbers");
    }

    public static Problem fieldChanged(String what) {
        return new Problem(
                what + " changed after parse, and rho cannot put it back",
                "keep it in the state, or mark it transient if it affects no result");
    }

    public static Problem transientMatters(List<String> fields) {
        return new Problem(
                "the same steps give other results when they are run again, so a transient field affects them: "
                        + String.join(" or ", fields),
                "keep it in the state, without the mark");
    }

    public static Problem windowTooShallow() {
        return new Problem(
                "the window's loop disagrees with plain steps",
                "count in the depth every row that a move tests, put in top all that decides a move, and make visible every row that value and frame read");
    }

    public static Problem sharedCopy() {
        return new Problem(
                "a copy of the state changed when the state did",
                "make copy give the copy its own of all that a step changes, the rows of a nested array too");
    }

    /** The failure of a run in which a mistake has shown. */
    public static PluginException failure(Problem mistake) {
        return new PluginException("", mistake.fault() + ": " + mistake.mend(), null, Remedy.CHECK_PLUGIN);
    }

    /** Fails the run if there is a mistake. */
    public static void refuse(Optional<Problem> mistake) {
        if (mistake.isPresent()) {
            throw failure(mistake.get());
        }
    }

    /** Refuses a null from a plugin, whose author need not use a null checker. */
    public static <T> T refuseNull(@Nullable T result, String method) {
        if (result == null) {
            throw new PluginException(method + " returned null");
        }
        return result;
    }
}
