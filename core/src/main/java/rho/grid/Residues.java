package rho.grid;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable array of remainders by one modulus: the places of some points along an axis that wraps, or their
 * speeds. Two of these make a {@linkplain Grid#torus frame} without a copy.
 */
public final class Residues {
    /** So many values are enough to tell arrays apart in a hash. Equality still compares them all. */
    private static final int HASHED = 8;

    private final int modulus;
    final int[] values;
    private int hash;

    private Residues(int modulus, int[] values) {
        this.modulus = modulus;
        this.values = values;
    }

    /** Computes each value from its index, and reduces it by a modulus of at least 1. */
    public static Residues generate(int modulus, int size, IntToLongFunction valueAt) {
        if (modulus < 1) {
            throw new IllegalArgumentException("a modulus must be at least 1, not " + modulus);
        }
        int[] values = new int[size];
        for (int i = 0; i < size; i++) {
            long value = valueAt.applyAsLong(i);
            long raised = value + (value >> 63 & modulus); // This spares most values a division.
            values[i] = raised >= 0 && raised < modulus ? (int) raised : Math.floorMod(value, modulus);
        }
        return new Residues(modulus, values);
    }

    /** Returns the length of the axis. */
    public int modulus() {
        return modulus;
    }

    /** Returns the number of values. */
    public int size() {
        return values.length;
    }

    /** Returns the value at an index, from 0 to the modulus less one. */
    public int get(int index) {
        return values[index];
    }

    /** Adds another array of the same size and modulus, place by place. */
    public Residues plus(Residues other) {
        if (other.modulus != modulus || other.size() != size()) {
            throw new IllegalArgumentException("only residues of one size and modulus can be added");
        }
        // Without a branch or a division, the compiler adds many at once.
        int[] sums = new int[values.length];
        for (int i = 0; i < sums.length; i++) {
            int beyond = values[i] - modulus + other.values[i];
            sums[i] = beyond + (beyond >> 31 & modulus);
        }
        return new Residues(modulus, sums);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Residues residues
                && modulus == residues.modulus
                && Arrays.equals(values, residues.values);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            int sum = 1;
            for (int i = 0, stride = 1 + values.length / HASHED; i < values.length; i += stride) {
                sum = 1_000_003 * sum + values[i];
            }
            hash = sum;
        }
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(values);
    }
}
