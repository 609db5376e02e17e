package rho.internal.check;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Walk;
import rho.internal.model.PlainSteps;
import rho.internal.purity.Equality;
import rho.internal.purity.Keeper;
import rho.internal.purity.Transcript;

/** Steps a run again, without any shortcut, and compares it with what its orbit gives. */
final class Replay<S> {
    /** So many values at the start of a replay are all compared, and later ones ever more seldom. */
    private static final int FIRST_VALUES = 256;

    private final PlainSteps<S> plain;
    private final Orbit<S> orbit;
    private final Function<S, ?> reading;

    /** The first values of the latest replay. */
    private final List<Transcript> values = new ArrayList<>();

    /** The reading is what is compared beside the states, such as the value. */
    Replay(PlainSteps<S> plain, Orbit<S> orbit, Function<S, ?> reading) {
        this.plain = plain;
        this.orbit = orbit;
        this.reading = reading;
    }

    /** Decides whether a replay goes on after a step. */
    interface Extent {
        boolean goesOn(long step, Object state);
    }

    /** The first step after a given one at which the orbit is wrong. */
    OptionalLong firstDifference(long from, Extent extent) {
        values.clear();
        Keeper keeper = plain.keeper();
        // Where the fields are part of the state, the two runs take turns, and each is written out in its own.
        Walk<S> again = orbit.walk().another();
        S state = keeper.hasFields() ? again.at(from) : orbit.walk().take(from);
        for (long done = 1, nextValue = 1; ; done++) {
            state = keeper.hasFields() ? again.at(from + done) : plain.step(state);
            Object read = done == nextValue ? keeper.copy(reading.apply(state)) : null;
            if (read != null) {
                nextValue += done < FIRST_VALUES ? 1 : 1 + done / 8;
                values.add(plain.keptValue(state));
            }
            Transcript stepped = keeper.hasFields() ? keeper.transcript(state) : null;
            S claimed = orbit.state(BigInteger.valueOf(from + done)).value();
            boolean agrees = stepped == null
                    ? plain.model().agrees(state, claimed)
                    : !stepped.contradicts(keeper.transcript(claimed));
            if (!agrees || (read != null && !Equality.sameValue(read, reading.apply(claimed)))) {
                return OptionalLong.of(from + done);
            } else if (!extent.goesOn(from + done, stepped == null ? state : stepped)) {
                return OptionalLong.empty();
            }
        }
    }

    /**
     * Finds out whether a change outside the state matters, and runs no step beyond {@code last}. If the rules are
     * functions of the state, a long replay keeps to the orbit, and short ones give the same values again. The one step
     * between those keeps a change that comes round from being in step with both.
     */
    boolean showsAChange(long last, Budget budget) {
        long known = orbit.loopWithin(0).filter(Loop::isOfStates).isPresent()
                ? last
                : Math.min(last, orbit.walk().walked());
        if (known == 0) {
            return false;
        }

        if (firstDifference(0, (step, stepped) -> step < known && budget.allowsStep(stepped))
                .isPresent()) {
            return true;
        }
        List<Transcript> first = List.copyOf(values.subList(0, Math.min(values.size(), FIRST_VALUES)));
        for (int steps : new int[] {first.size(), 1, first.size()}) {
            if (firstDifference(0, (step, stepped) -> step < steps).isPresent()
                    || IntStream.range(0, steps).anyMatch(i -> values.get(i).contradicts(first.get(i)))) {
                return true;
            }
        }
        return false;
    }
}
