package rho.spi;

/** What a detector says about itself. Only rho implements this, and it may gain methods. */
public interface DetectorSpec {
    /** Says in a line what the detector looks for. */
    void about(String summary);

    /** Declares a parameter, which {@link Detector#configure} then reads. */
    void param(Param<?> param);
}
