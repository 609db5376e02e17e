package rho.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rho.grid.CellRule;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.grid.Size;
import rho.spi.Affine;
import rho.spi.Counts;
import rho.spi.Drift;
import rho.spi.Input;
import rho.spi.Jump;
import rho.spi.Loaded;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Moved;
import rho.spi.Placed;
import rho.spi.Puzzle;
import rho.spi.Run;
import rho.spi.Shifted;
import rho.spi.Shortcut;
import rho.spi.Shuffle;
import rho.spi.Spec;
import rho.spi.Window;

/** Small random puzzles of every model. Their values are longs, and their one question is whatever is put to them. */
final class RandomPuzzles {
    /**
     * A kind of puzzle.
     *
     * @param repeats whether the whole state repeats within a few hundred steps
     * @param startsAnywhere whether {@code run.from} can be used
     */
    record Kind(String name, Supplier<Toy<?>> puzzle, boolean repeats, boolean startsAnywhere) {}

    abstract static class Toy<S> implements Puzzle<S> {
        private final Supplier<S> first;
        final ToLongFunction<S> value;
        transient Supplier<Function<Run<Object>, ?>> question;

        Toy(Supplier<S> first, ToLongFunction<S> value) {
            this.first = first;
            this.value = value;
        }

        @Override
        public S parse(Input input) {
            return first.get();
        }

        @Override
        public Object value(S state) {
            return value.applyAsLong(state);
        }

        @Override
        @SuppressWarnings("unchecked")
        public void declare(Spec<S> spec) {
            spec.question("it", run -> question.get().apply((Run<Object>) run));
        }
    }

    private static final class ModelToy<S> extends Toy<S> implements Modelled<S> {
        private final Model<S> model;

        ModelToy(Supplier<S> first, Model<S> model, ToLongFunction<S> value) {
            super(first, value);
            this.model = model;
        }

        @Override
        public Model<S> model() {
            return model;
        }
    }

    private final Random random;
    private final int size;

    /** A random function of the places onto themselves, and a small number for each. */
    private final int[] next;

    private final int[] numbers;

    private RandomPuzzles(Random random) {
        this.random = random;
        this.size = 2 + random.nextInt(random.nextBoolean() ? 8 : 300);
        this.next = random.ints(size, 0, size).toArray();
        this.numbers = random.ints(size, -3, 6).toArray();
    }

    static Kind any(Random random) {
        RandomPuzzles puzzles = new RandomPuzzles(random);
        List<Kind> kinds = random.nextBoolean() ? puzzles.all() : RandomLivePuzzles.all(puzzles.next, puzzles.numbers);
        return kinds.get(random.nextInt(kinds.size()));
    }

    private List<Kind> all() {
        int[] next = this.next;
        int[] numbers = this.numbers;
        int size = this.size;
        Affine affine = new Affine(random.nextInt(size), random.nextInt(size), size);
        BigInteger modulus = BigInteger.valueOf(2 + random.nextInt(1000));
        Model<Integer> plain = Model.plain(at -> next[at]);
        Consumer<List<Integer>> advance = at -> at.set(0, next[at.get(0)]);
        Model<Loaded<Integer, Long>> carry = Model.carry(at -> new Moved<>(next[at], new Affine(2, numbers[at], 1009)));
        Grid soup = Grid.of(new Size(4, 3), '.', (x, y) -> random.nextBoolean() ? '#' : '.');
        CellRule life = CellRule.of(
                ".#",
                cell -> cell.neighbours('#') == 3 || (cell.tile() == '#' && cell.neighbours('#') == 2) ? '#' : '.');
        Model<Integer> skipping = Model.skipping(at -> (at + 1) % size == 0 ? next[at] : at + 1, (at, request) -> {
            long steps = request.atMost(size - 1 - at);
            return steps < 1 || numbers[at] < 0
                    ? Optional.empty()
                    : Optional.of(new Shortcut.Skip<>(at + (int) steps, steps));
        });
        Piling pile = new Piling(next);
        Striding strides = new Striding(size, 3);
        Dealing deals = new Dealing(next);
        return List.of(
                modelled("skipping", () -> 0, skipping, at -> numbers[at], true),
                twoOf("skips", 0, 1, skipping, at -> numbers[at]),
                twoOf(
                        "drifts",
                        new Shifted<>(0, 0),
                        new Shifted<>(1, 7),
                        Model.drift(new Gliding(next, numbers)::move),
                        part -> part.offset().longValue()),
                twoOf(
                        "shuffles",
                        deals.parse(null),
                        new Placed<>(1, List.of(6, 5, 4, 3, 2, 1, 0)),
                        Model.shuffle(deals::move),
                        deals.value),
                twoOf("jumps", 0L, 1L, Model.jump(strides::step, strides::jump), at -> at),
                new Kind(
                        "two windows",
                        () -> new ModelToy<>(
                                () -> List.of(pile.parse(null), new Shifted<>("999", 3)),
                                Model.parts(Model.window(pile::probe, pile::top, 1)),
                                parts -> parts.stream().mapToLong(pile.value).sum()),
                        false,
                        false),
                modelled("plain", () -> 0, plain, at -> numbers[at], true),
                modelled(
                        "a set",
                        () -> new HashSet<>(List.of(0, 1, size - 1)),
                        Model.<Set<Integer>>plain(set ->
                                set.stream().map(at -> next[at]).collect(Collectors.toCollection(LinkedHashSet::new))),
                        set -> set.stream().mapToLong(at -> numbers[at]).sum(),
                        false),
                new Kind(
                        "in place",
                        () -> new ModelToy<>(
                                () -> new ArrayList<>(List.of(0)), Model.inPlace(advance), at -> numbers[at.get(0)]),
                        true,
                        true),
                modelled(
                        "in place with a copy",
                        () -> new ArrayList<>(List.of(0)),
                        Model.inPlace(advance, ArrayList::new),
                        at -> numbers[at.get(0)],
                        true),
                modelled(
                        "in place without equals",
                        () -> new int[2],
                        Model.<int[]>inPlace(
                                at -> {
                                    at[0] = next[at[0]];
                                    at[1] += numbers[at[0]];
                                },
                                int[]::clone),
                        at -> at[1],
                        false),
                modelled("repeat", () -> 1L, Model.repeat(affine), x -> x, true),
                modelled("carry", () -> new Loaded<>(0, 1L), carry, Loaded::load, false),
                modelled(
                        "population",
                        () -> Counts.of(List.of(0)).modulo(modulus),
                        Model.<Integer>population(at -> numbers[at] < 0
                                ? List.of(next[at] % 9)
                                : List.of(next[at] % 9, (at + 1) % Math.min(9, size))),
                        counts -> counts.total().longValue(),
                        false),
                modelled(
                        "parts",
                        () -> List.of(0, 1, size - 1),
                        Model.parts(plain),
                        parts -> parts.stream().mapToLong(at -> numbers[at]).sum(),
                        false),
                modelled(
                        "parts that carry",
                        () -> List.of(new Loaded<>(0, 1L), new Loaded<>(1, 2L)),
                        Model.parts(carry),
                        parts -> parts.get(0).load() - parts.get(1).load(),
                        false),
                modelled("cells", () -> soup, Model.cells(life), Grid::count, true),
                modelled(
                        "plane",
                        () -> Plane.of(soup),
                        Model.plane(life),
                        plane -> plane.count().longValue(),
                        false),
                new Kind("drift", () -> new Gliding(next, numbers), false, true),
                new Kind("shuffle", () -> new Dealing(next), false, true),
                new Kind("window", () -> new Piling(next), false, false),
                new Kind("jump", () -> new Striding(size, numbers[0]), true, true));
    }

    private static <P> Kind twoOf(String name, P one, P other, Model<P> each, ToLongFunction<P> value) {
        return modelled(
                "two " + name,
                () -> List.of(one, other),
                Model.parts(each),
                parts -> 31 * value.applyAsLong(parts.get(0)) + value.applyAsLong(parts.get(1)),
                false);
    }

    static <S> Kind modelled(String name, Supplier<S> first, Model<S> model, ToLongFunction<S> value, boolean repeats) {
        return new Kind(name, () -> new ModelToy<>(first, model, value), repeats, true);
    }

    private static final class Gliding extends Toy<Shifted<Integer>> implements Drift<Integer> {
        private final int[] next;
        private final int[] gains;

        Gliding(int[] next, int[] gains) {
            super(() -> new Shifted<>(0, 5), state -> state.offset().longValueExact() * 3 + state.shape());
            this.next = next;
            this.gains = gains;
        }

        @Override
        public Shifted<Integer> move(Integer at) {
            return new Shifted<>(next[at], gains[at]);
        }
    }

    private static final class Dealing extends Toy<Placed<Integer, Integer>> implements Shuffle<Integer, Integer> {
        private final int[] next;

        Dealing(int[] next) {
            super(
                    () -> new Placed<>(0, List.of(0, 1, 2, 2, 3, 4, 5)),
                    state -> state.tokens().hashCode());
            this.next = next;
        }

        @Override
        public Move<Integer> move(Integer at) {
            return new Move<>(
                    next[at],
                    IntStream.range(0, 7)
                            .map(place -> ((1 + at % 6) * place + at) % 7)
                            .toArray());
        }
    }

    /** Each new row depends on one of the top three. */
    private static final class Piling extends Toy<Shifted<String>> implements Window<String> {
        private final int[] next;

        Piling(int[] next) {
            super(
                    () -> new Shifted<>("012", 3),
                    state ->
                            state.offset().longValueExact() * 10 + state.shape().charAt(0));
            this.next = next;
        }

        @Override
        public Probe<String> probe(String pile) {
            int depth = 1 + pile.charAt(0) % 3;
            return new Probe<>(next[(pile.charAt(0) * 7 + pile.charAt(depth - 1)) % next.length] % 10 + pile, 1, depth);
        }

        @Override
        public Object top(String pile, int depth) {
            return pile.substring(0, Math.min(depth, pile.length()));
        }

        @Override
        public int visibleRows() {
            return 1;
        }
    }

    private static final class Striding extends Toy<Long> implements Jump<Long> {
        private final long size;
        private final long stride;

        Striding(long size, long stride) {
            super(() -> 0L, at -> at);
            this.size = size;
            this.stride = stride;
        }

        @Override
        public Long step(Long at) {
            return Math.floorMod(at + stride, size);
        }

        @Override
        public Long jump(Long at, BigInteger steps) {
            return Math.floorMod(
                    at + stride * steps.mod(BigInteger.valueOf(size)).longValue(), size);
        }
    }
}
