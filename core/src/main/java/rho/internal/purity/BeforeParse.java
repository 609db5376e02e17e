package rho.internal.purity;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A second parse must find things as the first one did, or it would add to a list that is full already. */
public final class BeforeParse {
    /** More than this is a table that was made once, and is not worth a copy. */
    private static final int MOST_VALUES = 1 << 16;

    private final Transcript contents;
    private final Optional<Kept<Object>> saved;

    @SuppressWarnings("ReferenceEquality")
    private BeforeParse(SomeFields some) {
        Predicate<Object> isOwner = object -> object == some.owner();
        contents = Transcript.excerpt(some.read(), isOwner, MOST_VALUES);
        saved = contents.isWhole() ? saved(some, isOwner) : Optional.empty();
    }

    private static Optional<Kept<Object>> saved(SomeFields some, Predicate<Object> constants) {
        try {
            return Optional.of(some.saveWith("", constants));
        } catch (CannotCopy e) {
            return Optional.empty();
        }
    }

    /** The statics of a puzzle's classes, as far as these are set up. Nothing if there are none. */
    public static Optional<BeforeParse> statics(Class<?> puzzle) {
        List<Field> statics = new ArrayList<>();
        for (Field field : Statics.withinReach(puzzle)) {
            if (Access.open(field) && Access.isInitialized(field)) {
                statics.add(field);
            }
        }
        return statics.isEmpty() ? Optional.empty() : Optional.of(new BeforeParse(new SomeFields(null, statics)));
    }

    public static BeforeParse fields(Object puzzle) {
        return new BeforeParse(new SomeFields(
                puzzle,
                ClassLayout.of(puzzle).fields().stream()
                        .filter(field -> !StateFields.isTheHost(StateFields.nameOf(field)))
                        .toList()));
    }

    /** Returns whether that could be done. */
    public boolean putBack() {
        try {
            return saved.map(Kept::restore).isPresent();
        } catch (CannotCopy e) {
            return false;
        }
    }

    public boolean differsFrom(BeforeParse other) {
        return contents.contradicts(other.contents);
    }
}
