package rho.internal.model.parts;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * A test that every part must pass. The engine can then look at each part alone.
 *
 * @param seesOnlyShapes whether it is enough that a part's shape repeats
 */
public record AllParts<P>(BiPredicate<? super P, Integer> each, boolean seesOnlyShapes) implements Predicate<List<P>> {
    @Override
    public boolean test(List<P> parts) {
        for (int index = 0; index < parts.size(); index++) {
            if (!each.test(parts.get(index), index)) {
                return false;
            }
        }
        return true;
    }

    /** A run is given only tests of its own states. */
    @SuppressWarnings("unchecked")
    <Q> AllParts<Q> over() {
        return (AllParts<Q>) this;
    }
}
