package rho.spi;

/**
 * One step of the sequence that a {@link CycleDetector} walks: the puzzle's states, its shapes, or one of its parts.
 * Two moments are {@code equals}, with one {@code hashCode}, when what stands at their steps is equal. A moment never
 * changes. Only rho implements this, and it may gain methods.
 */
public interface Moment {
    /** Returns the number of this step. */
    long step();

    /** Returns the moment after this one. */
    Moment next();
}
