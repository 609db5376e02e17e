package rho.spi;

/**
 * Something that {@code Setup.check} or a {@code DetectorCheck} found.
 *
 * @param fault what is wrong, and on which input
 * @param mend what to do about it
 */
public record Problem(String fault, String mend) {
    @Override
    public String toString() {
        return fault + "\n  to mend it: " + mend;
    }
}
