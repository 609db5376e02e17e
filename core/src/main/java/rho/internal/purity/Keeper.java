package rho.internal.purity;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Keeps, copies and compares the states of one instance of a puzzle. A value needs nothing of that. A live state, which
 * steps may change, is copied. If the puzzle's fields are part of it, there is only one of it, which is put back.
 */
public final class Keeper {
    /** A state of more values than this is large. */
    private static final int SMALL = 1 << 14;

    private final HiddenState hidden;
    private final boolean isLive;
    private final Optional<UnaryOperator<Object>> authorsCopy;
    private final Turns turns = new Turns(this);
    private final Readers readers;

    /** The author's copy function is for a state that rho cannot copy. */
    public Keeper(HiddenState hidden, Ways ways, Optional<UnaryOperator<Object>> authorsCopy) {
        this.hidden = hidden;
        this.isLive = ways.isLive();
        this.authorsCopy = authorsCopy;
        this.readers = new Readers(this, ways.readersChange());
    }

    /** Whether a state's own equals and hashCode can be used, as long as nothing changes it. */
    public static boolean isValue(Object state, HiddenState hidden) {
        return Equality.isValue(state, part -> new Saved(part, hidden::isConstant).copy());
    }

    public boolean isLive() {
        return isLive;
    }

    /** Whether some of the puzzle's fields are part of the state. */
    public boolean hasFields() {
        return !hidden.state().isEmpty();
    }

    public Turns turns() {
        return turns;
    }

    public Readers readers() {
        return readers;
    }

    @SuppressWarnings("unchecked") // A copy has its original's class.
    public <S> Kept<S> keep(S state) {
        if (!isLive) {
            return () -> state;
        } else if (hasFields()) {
            return (Kept<S>) hidden.state().saveWith(state, hidden::isConstant);
        }
        try {
            Saved saved = new Saved(state, hidden::isConstant);
            return () -> (S) saved.copy();
        } catch (CannotCopy e) {
            return (Kept<S>) keptByAuthor(state, authorsCopy.orElseThrow(() -> e));
        }
    }

    private Kept<Object> keptByAuthor(Object state, UnaryOperator<Object> function) {
        Object kept = Mistakes.refuseNull(function.apply(state), "copy");
        Mistakes.refuse(Equality.unlessAlike(state, kept));
        Snapshot contents = Snapshot.ofState(kept);
        return () -> {
            if (contents.hasChanged()) {
                throw Mistakes.failure(Mistakes.sharedCopy());
            }
            return Mistakes.refuseNull(function.apply(kept), "copy");
        };
    }

    /** A state, or something read from one, that later steps leave alone. */
    @SuppressWarnings("unchecked") // A copy has its original's class.
    public <T> T copy(T object) {
        return !isLive || Contents.isConstant(object)
                ? object
                : (T) saved(object).copy();
    }

    /** The puzzle is copied too, where it is a part of the state. */
    private Saved saved(Object object) {
        return new Saved(object, part -> hidden.isConstant(part) && !(hasFields() && hidden.isPuzzle(part)));
    }

    /** Whether a state holds the puzzle, or something that the puzzle's fields hold too and that may change. */
    public boolean sharesWithFields(Object state) {
        Object[] fields = {hidden.puzzle(), hidden.state().read()};
        int apart = saved(new Object[] {state}).size() + saved(fields).size();
        return saved(new Object[] {state, fields}).size() < apart;
    }

    /** All that a step may change. */
    public Object withFields(Object state) {
        return hasFields() ? new Object[] {state, hidden.state().read()} : state;
    }

    /** The names of the fields in {@link #withFields}. */
    List<String> fieldNames() {
        return hidden.state().names();
    }

    /** Sets the fields to those of something like {@link #withFields}, and returns its state. */
    public Object settingFields(Object all) {
        if (!hasFields()) {
            return all;
        }
        turns.giveTo(null);
        hidden.state().write((Object[]) ((Object[]) all)[1]);
        return ((Object[]) all)[0];
    }

    /** Whether an object is written as itself in a transcript, and not by what it holds. */
    public boolean isConstant(Object object) {
        return isLive ? hidden.isConstant(object) : hidden.isPuzzle(object);
    }

    /** Whether an object is one that the puzzle holds, and that never changes. */
    boolean isPartOfTheRules(Object object) {
        return hidden.isConstant(object) || hidden.isPuzzle(object);
    }

    public Transcript transcript(Object state) {
        return Transcript.of(withFields(state), this::isConstant);
    }

    /** Something that lasts, and is equal to that of any state like this one. */
    public Object comparable(Object state) {
        return isLive ? transcript(state) : state;
    }

    /** A transcript of a small state, and an excerpt of a large one. */
    Transcript excerpt(Object state) {
        return Transcript.excerpt(withFields(state), this::isConstant, SMALL);
    }

    public boolean isLarge(Object state) {
        return !excerpt(state).isWhole();
    }
}
