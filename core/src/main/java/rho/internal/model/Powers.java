package rho.internal.model;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rho.internal.cycle.Clock;
import rho.internal.cycle.RunContext;
import rho.internal.purity.Equality;
import rho.internal.purity.Keeper;
import rho.internal.purity.Mistakes;
import rho.spi.Effect;
import rho.spi.Problem;

/** An effect that is applied any number of times, by squaring. Each square is tested against two of the one before. */
public final class Powers<V, E extends Effect<V, E>> {
    /** Element i is the effect, 2^i times. */
    private final List<E> squares = new ArrayList<>();

    private final Clock clock;
    private final Keeper keeper;

    public Powers(E effect, RunContext context) {
        this.clock = context.clock();
        this.keeper = context.keeper();
        squares.add(effect);
    }

    public V apply(V first, BigInteger times) {
        V load = first;
        for (int bit = 0; bit < times.bitLength(); bit++) {
            clock.check();
            if (bit > 0) {
                E half = squares.get(bit - 1);
                if (bit == squares.size()) {
                    squares.add(Mistakes.refuseNull(half.then(half), "then"));
                }
                require(squares.get(bit).apply(keeper.copy(load)), half.apply(half.apply(keeper.copy(load))));
            }
            load = times.testBit(bit) ? squares.get(bit).apply(keeper.copy(load)) : load;
        }
        return load;
    }

    /** Refuses an effect whose {@code then} leads to another load than the effects one by one. */
    public static <V> void require(V composed, V oneByOne) {
        Mistakes.refuse(compare(composed, oneByOne));
    }

    public static <V> Optional<Problem> compare(V composed, V oneByOne) {
        return Equality.unlessAgree(
                Mistakes.refuseNull(composed, "apply"),
                oneByOne,
                () -> new Problem(
                        "an effect's then disagrees with applying the two effects one after the other",
                        "make a.then(b).apply(v) equal b.apply(a.apply(v)): mind the order, and any overflow"));
    }

    public static String explain(BigInteger times) {
        return "squared " + Math.max(0, times.bitLength() - 1) + " times, to apply it " + times + " times";
    }
}
