package rho.internal.cycle;

import java.util.function.Function;

/** Something that is known, and what that rests on. */
public record Known<T>(T value, ProofNode proof) {
    public <R> Known<R> map(Function<? super T, R> function) {
        return new Known<>(function.apply(value), proof);
    }
}
