package rho.internal.cycle;

import java.util.function.Function;

/** Something that is known, and what that rests on. */
public record WithProof<T>(T value, ProofNode proof) {
    public <R> WithProof<R> map(Function<? super T, R> function) {
        return new WithProof<>(function.apply(value), proof);
    }
}
