package rho.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rho.internal.cycle.Contents;
import rho.internal.cycle.Fields;

/** Checks that states are values and that the step is a function of them, by running two instances side by side. */
public final class Purity {
    private static final int STEPS = 200;

    /** A state that grows without end is not followed until the heap is full. */
    private static final long LONGEST_NANOS = 1_000_000_000;

    private static final Mistake CHANGES = new Mistake(
            "step changes its argument in place", "copy what it changes, and return the copy in a new state");

    private Purity() {}

    public static <S> List<Mistake> check(Subject<S> one, Subject<S> twin) {
        Fields fields = new Fields(one.puzzle(), true);
        List<Mistake> mistakes = sideBySide(one, twin);
        Optional<String> changed = fields.changed();
        if (!mistakes.isEmpty() || changed.isEmpty()) {
            return mistakes;
        }
        return List.of(new Mistake(
                "the field " + changed.get() + " changes after parse, so step is not deterministic",
                "move it into the state, or for a running total implement Drift; mark a mere cache transient"));
    }

    private static <S> List<Mistake> sideBySide(Subject<S> one, Subject<S> twin) {
        S state = one.first();
        S same = twin.first();
        long started = System.nanoTime();
        for (int step = 0; step < STEPS && System.nanoTime() - started < LONGEST_NANOS; step++) {
            Optional<String> identity = Contents.identityPart(one.comparable(state));
            if (identity.isPresent()) {
                return withoutEquality(one, state, identity.get());
            }
            if (!equal(one, state, twin, same)) {
                return List.of(
                        step > 0
                                ? notDeterministic(step - 1)
                                : new Mistake(
                                        "two parses of one input are not equal, so the state has no value equality",
                                        "make the state a record of values, or write equals and hashCode over all its fields"));
            }
            if (one.comparable(state).hashCode() != twin.comparable(same).hashCode()) {
                return List.of(new Mistake(
                        "equal states have different hash codes", "compute hashCode from what equals compares"));
            }
            S next;
            try {
                next = one.step(state);
                one.puzzle().value(state);
                one.puzzle().frame(state);
            } catch (ArithmeticException e) {
                break; // Numbers that outgrow their type have failed loudly, as they should.
            }
            if (!equal(one, state, twin, same)) {
                return List.of(new Mistake(
                        "step, value or frame changes its argument in place, at step " + step, CHANGES.mend()));
            }
            if (!equal(one, next, one, one.step(state))) {
                return List.of(notDeterministic(step));
            }
            state = next;
            same = twin.step(same);
        }
        return List.of();
    }

    private static <S> List<Mistake> withoutEquality(Subject<S> subject, S state, String type) {
        List<Mistake> mistakes = new ArrayList<>();
        mistakes.add(new Mistake(
                "the state has no value equality: " + type + " is compared by identity",
                (type.endsWith("[]") ? "replace the array with Longs, a List or a Grid" : "make it a record")
                        + ", or write equals and hashCode; rules that never change belong in the puzzle's fields"));
        if (type.endsWith("[]") || !type.startsWith("java.")) { // The JDK's objects cannot be looked into.
            long before = Contents.fingerprint(subject.comparable(state));
            subject.step(state);
            if (before != Contents.fingerprint(subject.comparable(state))) {
                mistakes.add(CHANGES);
            }
        }
        return mistakes;
    }

    private static Mistake notDeterministic(int step) {
        return new Mistake(
                "step is not deterministic: the state of step " + step + " led to two different states",
                "move all that changes from the puzzle's fields into the state; use no clock or unseeded random numbers");
    }

    private static <S> boolean equal(Subject<S> one, S state, Subject<S> other, S same) {
        return one.comparable(state).equals(other.comparable(same));
    }
}
