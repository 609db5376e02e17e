package rho.engine;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rho.internal.purity.CannotCopy;
import rho.internal.purity.Keeper;
import rho.internal.purity.Kept;
import rho.internal.purity.StartOver;
import rho.internal.purity.Ways;

/**
 * Gives a live state at step 0, each time as it was. The first to ask gets the one that was parsed, and the others a
 * copy. A large one is parsed again instead, so that a run which only goes forward pays nothing for that.
 */
final class FirstState implements Kept<Object> {
    private final Keeper keeper;
    private final boolean mustCopy;

    /** It gives nothing if the state would not suit this instance's fields. */
    private final Supplier<Optional<Object>> parseAgain;

    private @Nullable Object unused;
    private @Nullable Kept<Object> kept;
    private @Nullable CannotCopy cannotCopy;

    FirstState(Object parsed, Keeper keeper, boolean mustCopy, Supplier<Optional<Object>> parseAgain) {
        this.unused = parsed;
        this.keeper = keeper;
        this.mustCopy = mustCopy || keeper.hasFields();
        this.parseAgain = parseAgain;
    }

    @Override
    public synchronized Object restore() {
        Object parsed = unused;
        unused = null;
        try {
            if (parsed != null && (mustCopy || !keeper.isLarge(parsed))) {
                kept = keeper.keep(parsed);
            } else if (parsed == null && kept != null) {
                return kept.restore();
            }
        } catch (CannotCopy e) {
            kept = null;
            cannotCopy = e;
        }
        if (parsed != null) {
            return parsed;
        }
        Optional<Object> again = keeper.hasFields() ? Optional.empty() : parseAgain.get();
        if (again.isPresent()) {
            return again.get();
        } else if (cannotCopy != null) {
            throw cannotCopy;
        }
        throw new StartOver("the first state cannot be made again", Ways::copying);
    }
}
