package rho.internal.purity;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rho.spi.Problem;

/**
 * Watches for state outside the state: all that a puzzle's fields and statics reach, at any depth, and the contents of
 * its first state. After {@code parse}, none of that may change. Threads may share it.
 */
public final class HiddenState {
    /** A change may undo itself, as in a queue that rotates, so a run is also looked at on the way, this many times. */
    private static final int SAMPLES = 48;

    /** Large fields are looked at less often: no more once this many values have been compared in all. */
    private static final long SAMPLED_VALUES = 1 << 22;

    private final Snapshot fields = new Snapshot();
    private final Object puzzle;
    private final Object rules;
    private final int firstStatic;
    private final Snapshot firstState;

    /** The statics of classes that the plugin has not used yet. To read one would run its class's initializer. */
    private final List<Field> waiting;

    private int samples;
    private volatile boolean hasLateStatics;
    private boolean firstStateChanged;
    private Optional<String> changedField = Optional.empty();
    private volatile boolean inDoubt;

    /** The rules are watched too, for the variables that their lambdas have captured. */
    public HiddenState(Object puzzle, Object rules, Object first) {
        this.puzzle = puzzle;
        this.rules = rules;
        firstState = Snapshot.ofState(first);
        fields.exclude(puzzle);
        for (Field field : ClassLayout.of(puzzle).fields()) {
            fields.addField("the field " + field.getName().replace("val$", ""), field, puzzle);
        }
        if (ClassLayout.of(puzzle).kind() == ClassLayout.Kind.CLOSED) {
            fields.addUnseen("a field of " + puzzle.getClass().getName());
        }
        fields.addObject("a variable that the model has captured", rules);
        Set<Field> statics = new LinkedHashSet<>(Statics.withinReach(puzzle.getClass()));
        for (Class<?> type : fields.lambdas()) {
            if (Statics.isBeside(type.getName(), puzzle.getClass())) {
                statics.addAll(Statics.withinReach(type));
            }
        }
        firstStatic = fields.copyCount();
        waiting = new ArrayList<>(statics);
        addStaticsInUse();
    }

    /** Returns whether there was a new one that can change. */
    private boolean addStaticsInUse() {
        int before = fields.copyCount();
        for (Iterator<Field> statics = waiting.iterator(); statics.hasNext(); ) {
            Field field = statics.next();
            Class<?> owner = field.getDeclaringClass();
            String name = "the field " + owner.getSimpleName() + "." + field.getName();
            if (!Access.open(field)) {
                fields.addUnseen(name);
                statics.remove();
            } else if ((owner.isInstance(puzzle) && !owner.isInterface()) || Access.isInitialized(field)) {
                fields.addField(name, field, null);
                statics.remove();
            }
        }
        inDoubt |= fields.unseenRoot().isPresent();
        return fields.copyCount() > before;
    }

    /** A new watch on the same puzzle, from now on. */
    public HiddenState anew() {
        return new HiddenState(puzzle, rules, "");
    }

    /** Whether an object belongs to the rules, even where a state refers to it. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isConstant(Object object) {
        return object == puzzle;
    }

    /** The names of the plugin's fields that are marked as affecting no result. */
    public List<String> transientFields() {
        return Statics.transientWithinReach(puzzle.getClass());
    }

    /** What a test of the puzzle's could remember things in, as it is now. The fields count once they have changed. */
    public synchronized Snapshot memoryOf(Object test) {
        sample();
        Snapshot memory = changedField.isPresent() ? anew().fields : new Snapshot();
        memory.exclude(puzzle);
        memory.addObject("", test);
        return memory;
    }

    /** Whether a static has come under watch in the middle of a run. What it did before was not seen. */
    public boolean hasLateStatics() {
        return hasLateStatics;
    }

    /** Whether there is a static that other code than the puzzle's could change. */
    public synchronized boolean hasStatics() {
        return fields.copyCount() > firstStatic;
    }

    /** Looks only at what the statics reach. */
    public synchronized boolean hasAStaticChanged() {
        return fields.changedRoot(firstStatic).isPresent();
    }

    /** The class of an object without equality that both a state and the fields reach, if there is one. */
    public synchronized Optional<String> sharedWith(Object state) {
        return fields.identitySharedWith(fields, puzzle).isPresent()
                ? fields.identitySharedWith(Snapshot.ofState(state), puzzle)
                : Optional.empty();
    }

    /** The work of one {@link #look}. */
    public long size() {
        return fields.size() + firstState.size();
    }

    /** Whether {@link #sample} still compares. */
    public synchronized boolean isSampling() {
        return samples < SAMPLES && samples * fields.size() < SAMPLED_VALUES && fields.canChange();
    }

    /** Looks in the middle of a run, but only so often, so that the cost does not grow with the steps. */
    public synchronized void sample() {
        if (isSampling() && !hasChanged()) {
            samples++;
            changedField = fields.changedRoot(0);
        }
        takeStock();
    }

    /** Compares everything with what it was. A change, once seen, is never forgotten. */
    public synchronized void look() {
        if (!hasChanged()) {
            changedField = fields.changedRoot(0);
            firstStateChanged = firstState.hasChanged();
        }
        takeStock();
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only readers go without the lock.
    private void takeStock() {
        if (!waiting.isEmpty() && addStaticsInUse()) {
            hasLateStatics = true;
        }
        inDoubt |= hasChanged();
    }

    /** Whether a change has been seen. */
    public synchronized boolean hasChanged() {
        return changedField.isPresent() || firstStateChanged;
    }

    /** Whether a change has been seen, or could have gone unseen. */
    public boolean isInDoubt() {
        return inDoubt;
    }

    /** The doubt, as the mistake that it is if it affects a result. */
    public synchronized Optional<Problem> mistake() {
        return firstStateChanged
                ? Optional.of(Mistakes.changedInPlace(0))
                : changedField.or(fields::unseenRoot).map(Mistakes::fieldChanged);
    }

    /** The doubt, in a few words. */
    public synchronized String doubt() {
        return hasChanged() ? culprit() + " has changed since parse" : culprit() + " cannot be looked into";
    }

    /** What is in doubt. */
    public synchronized String culprit() {
        return changedField.or(fields::unseenRoot).orElse("a part of the first state");
    }
}
