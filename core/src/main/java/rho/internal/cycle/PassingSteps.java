package rho.internal.cycle;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.stream.Collectors;

/** The steps that leave one of some remainders when they are divided by a period. Its bits never change. */
public record PassingSteps(int period, BitSet allowed) {
    private static final int LISTED = 5;

    /** The share of all steps that these are. */
    double density() {
        return (double) allowed.cardinality() / period;
    }

    /** Leaves out each remainder that, by a factor common to both periods, none of the other's can go with. */
    PassingSteps compatibleWith(PassingSteps other) {
        int shared =
                BigInteger.valueOf(period).gcd(BigInteger.valueOf(other.period)).intValue();
        if (shared == 1) {
            return this;
        }
        BitSet possible = new BitSet(shared);
        other.allowed.stream().forEach(remainder -> possible.set(remainder % shared));
        BitSet left = new BitSet(period);
        allowed.stream().filter(remainder -> possible.get(remainder % shared)).forEach(left::set);
        return new PassingSteps(period, left);
    }

    @Override
    public String toString() {
        int count = allowed.cardinality();
        String listed =
                allowed.stream().mapToObj(Integer::toString).limit(LISTED).collect(Collectors.joining(" or "));
        return (count > LISTED ? "any of " + count + " different remainders" : count == 0 ? "no remainder" : listed)
                + " modulo " + period;
    }
}
