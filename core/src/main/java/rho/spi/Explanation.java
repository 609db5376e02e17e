package rho.spi;

import java.math.BigInteger;

/** Takes the working that {@code --explain} prints. Only rho implements this, and it may gain methods. */
public interface Explanation {
    /** Adds a sentence, without a capital or a full stop, and returns this object. */
    Explanation line(String line);

    /** Adds a number that programs can read under its name, and returns this object. */
    Explanation figure(String name, BigInteger number);

    /** Adds a number that programs can read under its name, and returns this object. */
    default Explanation figure(String name, long number) {
        return figure(name, BigInteger.valueOf(number));
    }
}
