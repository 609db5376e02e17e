package rho.internal.orbit;

import java.util.function.Function;
import rho.spi.Evidence;

/** Something that is known, and how. */
public record Fact<T>(T it, Evidence evidence) {
    public <R> Fact<R> map(Function<? super T, R> function) {
        return new Fact<>(function.apply(it), evidence);
    }
}
