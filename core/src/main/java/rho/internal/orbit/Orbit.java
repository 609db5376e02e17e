package rho.internal.orbit;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import rho.spi.Cycle;

/** A whole run: a tail that leads into a loop. It computes only what is asked, and is for one thread at a time. */
public interface Orbit<S> {
    /** Walks no further than the step, and not that far if a loop shows on the way. */
    Fact<S> state(BigInteger step);

    default Fact<Object> value(BigInteger step, Function<S, Object> value) {
        return state(step).map(value);
    }

    /** The loop, if it is known or shows without walking past a step. */
    Optional<Cycle> cycle(long limit);

    /** The orbits of the independent parts, if the puzzle has such. */
    default List<? extends Orbit<?>> parts() {
        return List.of();
    }
}
