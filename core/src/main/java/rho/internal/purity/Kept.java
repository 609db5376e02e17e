package rho.internal.purity;

/** A state as it was at some time. */
public interface Kept<S> {
    /** Returns it for the caller to step, however often this is called. That also puts back the fields that are part of it. */
    S restore();
}
