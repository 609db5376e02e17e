package rho.internal.purity;

import java.math.BigInteger;
import java.util.AbstractMap.SimpleEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A state as a fixed arrangement of numbers: its fields, elements, characters and tiles. It lists the numbers of any state
 * that is arranged like a sample, and builds the state that has other numbers. A part that cannot be arranged, or is
 * arranged differently at times, counts as one number, which {@link Symbols} gives it.
 */
public final class Arrangement {
    static final int MOST_NUMBERS = 1 << 16;

    private enum Role {
        /** It holds other places. */
        HOLDER,

        /** It holds what an earlier place does. */
        SHARED,
        NUMERALS,
        SYMBOL
    }

    /** Somewhere in the state. The places of a holder follow each other, and so do the numbers of a place. */
    private record Place(String name, Role role, Object sample, int first, int count) {}

    private final Keeper keeper;
    private final Set<String> irregular;
    private final Symbols symbols;
    private final List<Place> places = new ArrayList<>();
    private final List<Integer> placeOfNumber = new ArrayList<>();

    /** What is in each place, in the state that was read last. */
    private final @Nullable Object[] held;

    private final Set<String> misfits = new HashSet<>();
    private boolean isTooLarge;

    /** The sample is a state {@linkplain Keeper#withFields with the fields}. The irregular places are taken as symbols. */
    public Arrangement(Object sample, Set<String> irregular, Keeper keeper) {
        this.keeper = keeper;
        this.irregular = irregular;
        this.symbols = new Symbols(keeper);
        List<Map.Entry<String, @Nullable Object>> found = new ArrayList<>();
        found.add(new SimpleEntry<>("", sample));
        IdentityHashMap<Object, Integer> seen = new IdentityHashMap<>();
        while (places.size() < found.size() && !isTooLarge) {
            Map.Entry<String, @Nullable Object> next = found.get(places.size());
            places.add(place(next.getKey(), next.getValue(), seen, found));
            isTooLarge |= found.size() > 2 * MOST_NUMBERS;
        }
        this.held = new Object[found.size()];
    }

    private Place place(
            String name,
            @Nullable Object object,
            IdentityHashMap<Object, Integer> seen,
            List<Map.Entry<String, @Nullable Object>> found) {
        if (object == null
                || irregular.contains(name)
                || (keeper.isPartOfTheRules(object) && Numerals.count(object) < 0)) {
            return withNumbers(name, Role.SYMBOL, "", 1);
        }
        Integer earlier = ClassLayout.of(object).fixed() ? null : seen.putIfAbsent(object, places.size());
        if (earlier != null) {
            return new Place(name, Role.SHARED, "", earlier, 0);
        } else if (Numerals.count(object) >= 0) {
            return withNumbers(name, Role.NUMERALS, object, Numerals.count(object));
        } else if (!isHolder(object)) {
            return withNumbers(name, Role.SYMBOL, "", 1);
        }
        int first = found.size();
        @Nullable Object[] parts = parts(object);
        for (int i = 0; i < parts.length; i++) {
            found.add(new SimpleEntry<>(PartNames.of(name, object, i, keeper), parts[i]));
        }
        return new Place(name, Role.HOLDER, ClassLayout.of(object).label(object), first, parts.length);
    }

    private Place withNumbers(String name, Role role, Object sample, int count) {
        isTooLarge |= count > MOST_NUMBERS - size();
        Place place = new Place(name, role, sample, size(), count);
        placeOfNumber.addAll(Collections.nCopies(isTooLarge ? 0 : count, places.size()));
        return place;
    }

    /** The elements of a hash set have no places, unless they can be sorted. */
    private static boolean isHolder(Object object) {
        return switch (ClassLayout.of(object).kind()) {
            case OPEN -> !(object instanceof Enum) && !ClassLayout.isOfJdk(object.getClass());
            case ELEMENTS ->
                !Contents.isPrimitiveArray(object)
                        && (!isHashSet(object) || ((Set<?>) object).stream().allMatch(Number.class::isInstance));
            default -> false;
        };
    }

    private static boolean isHashSet(Object object) {
        return object instanceof Set && Equality.hasNoOrder(object);
    }

    private static @Nullable Object[] parts(Object holder) {
        @Nullable Object[] parts = Contents.parts(holder);
        if (isHashSet(holder)) {
            Arrays.sort(
                    parts, Comparator.comparingLong(part -> part instanceof Number number ? number.longValue() : 0));
        }
        return parts;
    }

    /** How many numbers a state has. */
    public int size() {
        return placeOfNumber.size();
    }

    /** Whether the state is too large, or has a part that never repeats and is no row of numbers. */
    public boolean hasFailed() {
        return isTooLarge || symbols.isFull();
    }

    /** What the puzzle's code calls a number, as in {@code moons[0].at[2]}. */
    public String nameOf(int number) {
        Place place = places.get(placeOfNumber.get(number));
        return place.count() == 1 && !place.sample().getClass().isArray()
                ? place.name()
                : place.name() + "[" + (number - place.first()) + "]";
    }

    /** Lists the numbers of a state. That fails if it returns any places: they are arranged otherwise than in the sample. */
    public Set<String> read(Object state, long[] numbers) {
        misfits.clear();
        held[0] = state;
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            if (held[i] == Contents.Unseen.PART || !read(place, held[i], numbers)) {
                skip(place, held[i]);
            }
        }
        return misfits;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean read(Place place, @Nullable Object object, long[] numbers) {
        return switch (place.role()) {
            case SHARED -> object == held[place.first()];
            case HOLDER ->
                object != null && ClassLayout.of(object).label(object) == place.sample() && open(place, parts(object));
            case SYMBOL -> {
                numbers[place.first()] = symbols.numberOf(object);
                yield true;
            }
            case NUMERALS -> {
                boolean fits = Numerals.count(object) == place.count() && Numerals.isLike(place.sample(), object);
                for (int i = 0; fits && i < place.count(); i++) {
                    numbers[place.first() + i] = Numerals.get(Objects.requireNonNull(object), i);
                }
                yield fits;
            }
        };
    }

    private boolean open(Place holder, @Nullable Object[] parts) {
        if (parts.length == holder.count()) {
            System.arraycopy(parts, 0, held, holder.first(), parts.length);
        }
        return parts.length == holder.count();
    }

    private void skip(Place place, @Nullable Object object) {
        if (object != Contents.Unseen.PART) {
            misfits.add(place.name());
        }
        if (place.role() == Role.HOLDER) {
            Arrays.fill(held, place.first(), place.first() + place.count(), Contents.Unseen.PART);
        }
    }

    /**
     * A new state like one that fits, with other numbers.
     *
     * @throws ArithmeticException if a number does not fit its type
     */
    public Object build(Object like, List<BigInteger> numbers) {
        read(like, new long[size()]);
        @Nullable Object[] made = new Object[places.size()];
        @Nullable Piece[] pieces = new Piece[places.size()];
        for (int i = 0; i < made.length; i++) {
            Place place = places.get(i);
            Piece piece = place.role() == Role.HOLDER ? Piece.byContents(Objects.requireNonNull(held[i])) : null;
            pieces[i] = piece;
            made[i] = switch (place.role()) {
                case HOLDER -> Objects.requireNonNull(piece).blank();
                case SHARED -> made[place.first()];
                case SYMBOL -> symbols.thingOf(numbers.get(place.first()));
                case NUMERALS ->
                    Numerals.with(
                            Objects.requireNonNull(held[i]),
                            numbers.subList(place.first(), place.first() + place.count()));
            };
        }
        for (int i = made.length - 1; i >= 0; i--) {
            Piece piece = pieces[i];
            int first = places.get(i).first();
            if (piece != null) {
                made[i] = piece.assemble(
                        made[i],
                        piece.partsWith(Arrays.copyOfRange(
                                made, first, first + places.get(i).count())));
            }
        }
        return Objects.requireNonNull(made[0]);
    }
}
