package rho.spi;

/**
 * A claim that a sequence repeats.
 *
 * @param start a step that is in the loop
 * @param period a number of steps after which it comes back
 */
public record Lap(long start, long period) {
    /** Returns the lap from one moment to a later, equal one. */
    public static Lap between(Moment earlier, Moment later) {
        return new Lap(earlier.step(), later.step() - earlier.step());
    }
}
