package rho.engine;

import static rho.engine.RandomPuzzles.modelled;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rho.engine.RandomPuzzles.Kind;
import rho.engine.RandomPuzzles.Toy;
import rho.spi.Affine;
import rho.spi.Drift;
import rho.spi.Input;
import rho.spi.Loaded;
import rho.spi.Model;
import rho.spi.Moved;
import rho.spi.Placed;
import rho.spi.Shifted;
import rho.spi.Shortcut;
import rho.spi.Shuffle;
import rho.spi.Window;

/** Random puzzles as people write them by habit: steps change their states, which share objects, or lie in fields. */
final class RandomLivePuzzles {
    static final String EMPTIES = "a value that empties the state";

    private RandomLivePuzzles() {}

    /** Takes a random function of some places onto themselves, and a small number for each. */
    static List<Kind> all(int[] next, int[] numbers) {
        int size = next.length;
        UnaryOperator<int[]> moved = at -> {
            at[0] = next[at[0]];
            return at;
        };
        Function<int[], Shifted<int[]>> glide = at -> new Shifted<>(moved.apply(at), numbers[at[0]]);
        return List.of(
                plain("an array", () -> new int[1], moved, at -> numbers[at[0]]),
                plain("a new array each step", () -> new int[1], at -> moved.apply(at.clone()), at -> numbers[at[0]]),
                plain(
                        "a record around an array",
                        () -> new Box(new int[1]),
                        box -> new Box(moved.apply(box.cells())),
                        box -> numbers[box.cells()[0]]),
                plain(
                        "a list that is changed at some steps",
                        () -> new ArrayList<>(List.of(0)),
                        list -> {
                            ArrayList<Integer> after = numbers[list.get(0)] == 5 ? list : new ArrayList<>(list);
                            after.set(0, next[list.get(0)]);
                            return after;
                        },
                        list -> list.get(0)),
                RandomLivePuzzles.<List<int[]>>plain(
                        "an array that comes late",
                        List::of,
                        list -> list.isEmpty() ? List.of(new int[1]) : List.of(moved.apply(list.get(0))),
                        list -> list.isEmpty() ? 9 : numbers[list.get(0)[0]]),
                plain(
                        "an equals that leaves all out",
                        Careless::new,
                        state -> {
                            state.at = next[state.at];
                            return state;
                        },
                        state -> numbers[state.at],
                        false),
                plain("a ring", () -> ring(next), node -> node.next, node -> numbers[node.label]),
                plain(
                        "twins",
                        Twins::new,
                        twins -> twins.step(next, numbers),
                        twins -> 7L * twins.one[0] + twins.other[0],
                        false),
                plain(
                        "a table of objects",
                        () -> Herd.of(next),
                        herd -> herd.step(next),
                        herd -> herd.marks.get(herd.leader)),
                plain(
                        EMPTIES,
                        () -> new ArrayDeque<>(List.of(0, 1)),
                        queue -> {
                            queue.add(next[queue.remove()]);
                            return queue;
                        },
                        queue -> queue.remove(),
                        false),
                new Kind("a turn in a field", () -> new Turning(next, numbers), size < 9, true),
                new Kind("a cache", () -> new Caching(next), true, true),
                new Kind("a state that a field holds", () -> new Holding(next), true, true),
                new Kind("a drift with a field", () -> new Pushed(numbers), false, true),
                modelled(
                        "a drift of an array",
                        () -> new Shifted<>(new int[1], 3),
                        Model.drift(glide),
                        state -> state.offset().longValue(),
                        false),
                modelled(
                        "a carry of an array",
                        () -> new Loaded<>(new int[1], 1L),
                        Model.<int[], Long, Affine>carry(
                                at -> new Moved<>(moved.apply(at), new Affine(2, numbers[at[0]], 1009))),
                        Loaded::load,
                        false),
                modelled(
                        "a shuffle of an array",
                        () -> new Placed<>(new int[1], List.of(0, 1, 2, 3, 4)),
                        Model.<int[], Integer>shuffle(at -> new Shuffle.Move<>(
                                moved.apply(at),
                                IntStream.range(0, 5)
                                        .map(place -> ((1 + at[0] % 4) * place + at[0]) % 5)
                                        .toArray())),
                        state -> state.tokens().hashCode(),
                        false),
                modelled(
                        "arrays as parts",
                        () -> List.of(new int[] {0}, new int[] {1}),
                        Model.parts(Model.plain(moved)),
                        parts -> 31L * parts.get(0)[0] + parts.get(1)[0],
                        false),
                modelled(
                        "parts in place",
                        () -> List.of(new int[] {0}, new int[] {1}),
                        Model.parts(Model.<int[]>inPlace(at -> at[0] = next[at[0]])),
                        parts -> 31L * parts.get(0)[0] + parts.get(1)[0],
                        false),
                modelled(
                        "drifts of arrays",
                        () -> List.of(new Shifted<>(new int[] {0}, 0), new Shifted<>(new int[] {1}, 0)),
                        Model.parts(Model.drift(glide)),
                        parts -> parts.get(0)
                                .offset()
                                .subtract(parts.get(1).offset())
                                .longValue(),
                        false),
                modelled(
                        "a jump of an array",
                        () -> new int[1],
                        Model.<int[]>jump(
                                at -> {
                                    at[0] = (at[0] + 1) % size;
                                    return at;
                                },
                                (at, steps) -> {
                                    at[0] = (at[0]
                                                    + steps.mod(BigInteger.valueOf(size))
                                                            .intValue())
                                            % size;
                                    return at;
                                }),
                        at -> numbers[at[0]],
                        true),
                modelled(
                        "a skip of an array",
                        () -> new int[1],
                        Model.<int[]>skipping(
                                at -> {
                                    at[0] = (at[0] + 1) % size;
                                    return at;
                                },
                                (at, request) -> {
                                    int steps = (int) request.atMost(size - 1 - at[0]);
                                    at[0] += steps;
                                    return steps < 1 ? Optional.empty() : Optional.of(new Shortcut.Skip<>(at, steps));
                                }),
                        at -> numbers[at[0]],
                        true),
                modelled(
                        "a pile that is changed",
                        () -> new Shifted<List<Integer>>(new ArrayList<>(List.of(0)), 1),
                        Model.<List<Integer>>window(
                                pile -> {
                                    pile.add(0, next[pile.get(0)] % 7 % size);
                                    return new Window.Probe<>(pile, 1, 1);
                                },
                                (pile, depth) -> List.copyOf(pile.subList(0, Math.min(depth, pile.size()))),
                                1),
                        state -> state.offset().longValue() * 10 + state.shape().get(0),
                        false));
    }

    private static <S> Kind plain(String name, Supplier<S> first, UnaryOperator<S> step, ToLongFunction<S> value) {
        return plain(name, first, step, value, true);
    }

    private static <S> Kind plain(
            String name, Supplier<S> first, UnaryOperator<S> step, ToLongFunction<S> value, boolean repeatsSoon) {
        return modelled(name, first, Model.plain(step), value, repeatsSoon);
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Box(int[] cells) {}

    private static final class Careless {
        int at;

        @Override
        public boolean equals(Object other) {
            return other instanceof Careless;
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    private static final class Link {
        int label;
        Link next;
    }

    private static Link ring(int[] next) {
        Link[] links = Stream.generate(Link::new).limit(next.length).toArray(Link[]::new);
        for (int i = 0; i < next.length; i++) {
            links[i].label = i;
            links[i].next = links[next[i]];
        }
        return links[0];
    }

    /** Its two arrays are one at some steps. */
    private static final class Twins {
        int[] one = {0};
        int[] other = one;

        Twins step(int[] next, int[] numbers) {
            one[0] = next[one[0]];
            other = numbers[one[0]] < 0 ? one : numbers[one[0]] > 3 ? other.clone() : other;
            return this;
        }
    }

    /** Its keys hash by identity. */
    private static final class Herd {
        final Map<Link, Integer> marks = new HashMap<>();
        Link leader;

        static Herd of(int[] next) {
            Herd herd = new Herd();
            herd.leader = ring(new int[] {1, 0});
            herd.marks.put(herd.leader, 0);
            herd.marks.put(herd.leader.next, next[0]);
            return herd;
        }

        Herd step(int[] next) {
            marks.put(leader.next, next[marks.get(leader)]);
            leader = leader.next;
            return this;
        }
    }

    private static final class Turning extends Toy<Integer> {
        private final int[] next;
        private final int[] pushes;
        private int turn;

        Turning(int[] next, int[] pushes) {
            super(() -> 0, at -> at);
            this.next = next;
            this.pushes = pushes;
        }

        @Override
        public Integer step(Integer at) {
            turn = next[turn];
            return Math.floorMod(at + pushes[turn], 7);
        }
    }

    private static final class Caching extends Toy<Integer> {
        private final int[] next;
        private final Map<Integer, Integer> known = new HashMap<>();

        Caching(int[] next) {
            super(() -> 0, at -> at);
            this.next = next;
        }

        @Override
        public Integer step(Integer at) {
            return known.computeIfAbsent(at, from -> next[from]);
        }
    }

    /** Its step changes the state through a field. */
    private static final class Holding extends Toy<List<Integer>> {
        private final int[] next;
        private final List<Integer> held = new ArrayList<>();

        Holding(int[] next) {
            super(List::of, list -> list.get(0));
            this.next = next;
        }

        @Override
        public List<Integer> parse(Input input) {
            held.add(0);
            return held;
        }

        @Override
        public List<Integer> step(List<Integer> list) {
            held.set(0, next[list.get(0)]);
            return list;
        }
    }

    private static final class Pushed extends Toy<Shifted<Integer>> implements Drift<Integer> {
        private final int[] jets;
        private int jet;

        Pushed(int[] jets) {
            super(() -> new Shifted<>(0, 0), state -> state.offset().longValue());
            this.jets = jets;
        }

        @Override
        public Shifted<Integer> move(Integer at) {
            jet = (jet + 1) % jets.length;
            return new Shifted<>(Math.floorMod(at + jets[jet], 3), at);
        }
    }
}
