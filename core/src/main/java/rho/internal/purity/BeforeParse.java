package rho.internal.purity;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.Optional;
/** A second parse must find things as the first one did, or it would add to a list that is full already. */
public final class BeforeParse {
/** More than this is a table that was made once, and is not worth a copy. */
private static final int MOST_VALUES = 1 << 16;

private BeforeParse() {}

/** Returns what puts back the statics of a puzzle's classes, as far as these are set up. */
public static Runnable statics(Class<?> puzzle) {
List<Field> statics = new ArrayList<>();
for (Field field : Statics.withinReach(puzzle)) {
if (Access.open(field) && Access.isInitialized(field)) {
statics.add(field);
}
}
return statics.isEmpty() ? () -> {} : saved(new Slots(null, statics)).orElse(() -> {});
}

/** Returns what puts back the fields of a puzzle, if that can be done. */
public static Optional<Runnable> fields(Object puzzle) {
return saved(new Slots(puzzle, ClassLayout.of(puzzle).fields()));
}

@SuppressWarnings("ReferenceEquality")
private static Optional<Runnable> saved(Slots slots) {
Predicate<Object> isOwner = object -> object == slots.owner();
try {
return Transcript.excerpt(slots.read(), isOwner, MOST_VALUES).isWhole() ? Optional.of(slots.saveWith("", isOwner)::get) : Optional.empty();
} catch (CannotCopy e) {
return Optional.empty();
}
}
}
