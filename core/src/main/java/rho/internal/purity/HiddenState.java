package rho.internal.purity;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rho.spi.Problem;

/**
 * Watches what is taken to stay as it is: all that a puzzle's fields and statics reach, at any depth, and a first state
 * that is a value. Fields that are known to be part of the state are left out. Threads may share it.
 */
public final class HiddenState {
    /** A change may undo itself, as in a queue that rotates, so a run is also looked at on the way, this many times. */
    private static final int SAMPLES = 48;

    /** Large fields are looked at less often: no more once this many values have been compared in all. */
    private static final long SAMPLED_VALUES = 1 << 22;

    /** A look at so many values costs next to nothing. */
    private static final long GLANCE = 1 << 12;

    private final Snapshot fields = new Snapshot();
    private final Object puzzle;
    private final Object rules;
    private final int firstStatic;
    private final boolean wasGivenThings;
    private final Set<String> stateNames;
    private final StateFields state;
    private Snapshot firstState = new Snapshot();
    private Runnable onChange = () -> {};

    /** The statics of classes that the plugin has not used yet. To read one would run its class's initializer. */
    private final List<Field> waiting;

    private int samples;
    private volatile boolean hasLateStatics;
    private final Set<String> changedFields = new HashSet<>();
    private Optional<String> changedField = Optional.empty();
    private volatile boolean inDoubt;

    /** The rules are watched too, for the variables that their lambdas have captured. */
    public HiddenState(Object puzzle, Object rules, Set<String> stateNames) {
        this.puzzle = puzzle;
        this.rules = rules;
        this.wasGivenThings = puzzle.getClass().getDeclaredConstructors()[0].getParameterCount() > 0;
        this.stateNames = stateNames;
        this.state = StateFields.of(puzzle, rules, stateNames);
        fields.exclude(puzzle);
        for (Field field : ClassLayout.of(puzzle).fields()) {
            if (!stateNames.contains(StateFields.nameOf(field))) {
                fields.addField(StateFields.nameOf(field), field, puzzle);
            }
        }
        if (ClassLayout.of(puzzle).kind() == ClassLayout.Kind.CLOSED) {
            fields.addUnseen("a field of " + puzzle.getClass().getName());
        }
        if (!stateNames.contains(StateFields.CAPTURED)) {
            fields.addObject(StateFields.CAPTURED, rules);
        }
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
            String name = "the static field " + owner.getSimpleName() + "." + field.getName();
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
        return new HiddenState(puzzle, rules, stateNames);
    }

    /** Also watches a first state that is taken for a value. If that changes, the run starts over. */
    public synchronized void watch(Object first) {
        firstState = Snapshot.ofState(first);
    }

    /** Sets what is done when a change is first seen. */
    public synchronized void onChange(Runnable action) {
        onChange = action;
    }

    Object puzzle() {
        return puzzle;
    }

    /** The fields that are part of the state. */
    public StateFields state() {
        return state;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isPuzzle(Object object) {
        return object == puzzle;
    }

    /** Whether an object belongs to the rules, even where a state refers to it. A rule may then ask which it is. */
    public synchronized boolean isConstant(Object object) {
        return fields.holds(object);
    }

    /** The same, of the objects whose identity is all that tells them apart. */
    public boolean isToken(Object object) {
        return isPuzzle(object) || (Equality.isOwnIdentity(object) && isConstant(object));
    }

    /** The instance's own fields that have changed, by their names. */
    public synchronized Set<String> changedFields() {
        changedFields.addAll(fields.changedRoots(firstStatic));
        changedFields.removeIf(StateFields::isTheHost);
        return Set.copyOf(changedFields);
    }

    /** Whether anything that is watched could change. */
    public synchronized boolean canChange() {
        return fields.canChange() || !waiting.isEmpty();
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

    /** Whether the puzzle was given things when it was made, which its maker may still hold. */
    public boolean wasGivenThings() {
        return wasGivenThings;
    }

    /** Looks only at what other code than the puzzle's can reach. */
    public synchronized boolean hasASharedThingChanged() {
        return fields.changedRoot(wasGivenThings ? 0 : firstStatic).isPresent();
    }

    /** Whether a state refers to the puzzle, or to something that its fields hold too. */
    public boolean isSharedWith(Object other) {
        boolean[] shares = {false};
        Contents.walk(other, Contents.identitySet(), object -> {
            shares[0] |= ClassLayout.of(object).kind() != ClassLayout.Kind.WHOLE
                    && !(object instanceof Enum<?>)
                    && isConstant(object);
            return shares[0] || Contents.isConstant(object) ? Contents.NONE : Contents.parts(object);
        });
        return shares[0];
    }

    /** The work of one {@link #look}. */
    public long size() {
        return fields.size() + firstState.size();
    }

    /** The work of a look at the first state. */
    public long firstSize() {
        return firstState.size();
    }

    /** Whether {@link #sample} still compares. */
    public synchronized boolean isSampling() {
        return samples < SAMPLES && samples * fields.size() < SAMPLED_VALUES && fields.canChange();
    }

    /** Looks in the middle of a run, but only so often, so that the cost does not grow with the steps. */
    public synchronized void sample() {
        if (isSampling()) {
            samples++;
            lookAtFields();
        }
        takeStock();
    }

    /** Looks after a number of steps that is a power of two, if that costs less than those did. */
    public synchronized void glance(long steps) {
        if (fields.size() <= Math.max(GLANCE, steps)) {
            lookAtFields();
        }
        takeStock();
    }

    /** Compares everything with what it was. A change, once seen, is never forgotten. */
    public synchronized void look() {
        lookAtFields();
        if (firstState.hasChanged()) {
            throw StartOver.notAValue();
        }
        takeStock();
    }

    private void lookAtFields() {
        if (!hasChanged()) {
            changedField = fields.changedRoot(0);
            if (hasChanged()) {
                inDoubt = true;
                onChange.run();
            }
        }
    }

    private void takeStock() {
        if (!waiting.isEmpty() && addStaticsInUse()) {
            hasLateStatics = true;
        }
    }

    /** Whether a change has been seen. */
    public synchronized boolean hasChanged() {
        return changedField.isPresent();
    }

    /** Whether a change has been seen, or could have gone unseen. */
    public boolean isInDoubt() {
        return inDoubt;
    }

    /** The doubt, as the mistake that it is if it affects a result. */
    public synchronized Optional<Problem> mistake() {
        return changedField.or(fields::unseenRoot).map(Mistakes::fieldChanged);
    }

    /** The failure of a run in which the step after some state has not always been the same. */
    public RuntimeException notDeterministic(long step) {
        look();
        List<String> marked = transientFields();
        return Mistakes.failure(mistake()
                .orElseGet(
                        () -> marked.isEmpty() ? Mistakes.notDeterministic(step) : Mistakes.transientMatters(marked)));
    }

    /** The doubt, in a few words. */
    public synchronized String doubt() {
        return hasChanged() ? culprit() + " has changed since parse" : culprit() + " cannot be looked into";
    }

    /** What is in doubt. */
    public synchronized String culprit() {
        return changedField.or(fields::unseenRoot).orElse("a field");
    }
}
