package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rho.spi.Evidence;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Puzzle;
import rho.spi.Remedy;
import rho.spi.Run;

/**
 * Puts random questions to random puzzles, in any order, and compares each answer with plain stepping. For a long run,
 * set the system property {@code rho.fuzz} to a number of puzzles.
 */
class FuzzTest {
    private static final int HORIZON = 1500;
    private static final int QUESTIONS = 12;

    /** A question, and the answer that plain stepping gives. */
    private record Case(String name, Function<Run<Object>, ?> question, Object expected) {}

    private final AtomicReference<Function<Run<Object>, ?>> asked = new AtomicReference<>();

    /** The work is ended once the clock has been read so many more times. */
    private final AtomicLong fuse = new AtomicLong(Long.MAX_VALUE);

    private Random random;
    private RandomPuzzles.Kind kind;
    private long[] values;

    @Test
    void everyAnswerIsThatOfPlainStepping() {
        int puzzles = Integer.getInteger("rho.fuzz", 600);
        long interrupted = 0;
        for (int seed = 0; seed < puzzles; seed++) {
            interrupted += fuzz(seed);
        }
        assertThat(interrupted)
                .as("questions that were cut short and asked again")
                .isGreaterThan(puzzles);
    }

    private int fuzz(int seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        kind = RandomPuzzles.any(random);
        values = kind.name().equals(RandomLivePuzzles.EMPTIES)
                ? byStarting(kind.puzzle().get())
                : byStepping(kind.puzzle().get());
        boolean cancels = random.nextBoolean();
        Setup setup = Toys.RHO
                .puzzle(() -> {
                    RandomPuzzles.Toy<?> toy = kind.puzzle().get();
                    toy.question = asked::get;
                    return toy;
                })
                .onProgress(steps -> {
                    if (fuse.decrementAndGet() == 0) {
                        throw cancels
                                ? new NoAnswerException("cut short")
                                : new OutOfTimeException("cut short", Remedy.LONGER_TIMEOUT);
                    }
                });
        if (random.nextInt(3) == 0) {
            setup.detector(List.of("hash", "brent", "floyd").get(random.nextInt(3)));
        }
        Simulation simulation = setup.start();
        int interrupted = 0;
        for (int i = 0; i < QUESTIONS; i++) {
            Case next = anyCase();
            asked.set(next.question());
            if (!next.name().equals("parallel") && random.nextBoolean()) {
                fuse.set(1 + random.nextInt(12));
                Throwable ended = catchThrowable(() -> simulation.answer("it"));
                assertThat(ended == null || ended.getMessage().startsWith("cut short"))
                        .as("seed %d: %s", seed, ended)
                        .isTrue();
                interrupted += ended == null ? 0 : 1;
                fuse.set(Long.MAX_VALUE);
            }
            String where = "seed " + seed + ", " + kind.name() + ", " + next.name();
            Answer answer = assertDoesNotThrow(() -> simulation.answer("it"), where);
            assertThat(answer.text()).as(where).isEqualTo(next.expected().toString());
            assertThat(answer.evidence()).as(where).isNotEqualTo(Evidence.OBSERVED);
        }
        return interrupted;
    }

    private static <S> long[] byStepping(Puzzle<S> puzzle) {
        long[] values = new long[HORIZON];
        S state = puzzle.parse(null);
        for (int step = 0; step < HORIZON; step++, state = puzzle.step(state)) {
            values[step] = (Long) puzzle.value(state);
        }
        return values;
    }

    /** For a puzzle whose value spoils the state. */
    private static <S> long[] byStarting(Puzzle<S> puzzle) {
        return IntStream.range(0, HORIZON)
                .mapToLong(step -> (Long) puzzle.value(Stream.iterate(puzzle.parse(null), puzzle::step)
                        .skip(step)
                        .findFirst()
                        .orElseThrow()))
                .toArray();
    }

    @SuppressWarnings("unchecked")
    private Case anyCase() {
        Puzzle<Object> reader = (Puzzle<Object>) kind.puzzle().get();
        ToLongFunction<Object> value = ((RandomPuzzles.Toy<Object>) reader).value;
        int step = random.nextInt(random.nextBoolean() ? 40 : HORIZON);
        int before = random.nextInt(step + 1);
        long wanted = values[step];
        int[] hits =
                IntStream.range(0, HORIZON).filter(at -> values[at] == wanted).toArray();
        int visit = 1 + random.nextInt(Math.min(5, hits.length));
        int[] steps = random.ints(8, 0, HORIZON).toArray();
        List<Case> cases = new ArrayList<>(List.of(
                new Case("value", run -> run.value(step), wanted),
                new Case(
                        "states",
                        run -> Stream.of(run.state(step), run.state(before))
                                .map(value::applyAsLong)
                                .toList(),
                        List.of(wanted, values[before])),
                new Case(
                        "sum",
                        run -> run.sum(before, step),
                        Arrays.stream(values, before, step + 1).sum()),
                new Case("first", run -> run.first(state -> value.applyAsLong(state) == wanted), hits[0]),
                new Case(
                        "nested", run -> run.first(state -> run.value(step).equals(value.applyAsLong(state))), hits[0]),
                new Case(
                        "a visit",
                        run -> {
                            int[] visits = {0};
                            return run.first(state -> value.applyAsLong(state) == wanted && ++visits[0] == visit);
                        },
                        hits[visit - 1]),
                new Case(
                        "parallel",
                        run -> IntStream.of(steps)
                                .parallel()
                                .mapToObj(run::value)
                                .toList(),
                        IntStream.of(steps).mapToObj(at -> values[at]).toList())));
        if (step > 0) {
            long earlier = values[step - 1];
            cases.add(new Case(
                    "a move",
                    run -> run.firstWithPrevious(
                            (one, other) -> value.applyAsLong(one) == earlier && value.applyAsLong(other) == wanted),
                    IntStream.of(hits)
                            .filter(at -> at > 0 && values[at - 1] == earlier)
                            .findFirst()
                            .orElseThrow()));
        }
        if (kind.startsAnywhere()) {
            cases.add(new Case("from", run -> run.from(run.state(before)).value(step - before), wanted));
        }
        if (kind.repeats()) {
            long other = wanted + 1;
            cases.add(new Case(
                    "ever",
                    run -> run.ever(state -> value.applyAsLong(state) == other),
                    LongStream.of(values).anyMatch(any -> any == other)));
            cases.add(new Case(
                    "far",
                    run -> {
                        int last = HORIZON - 1;
                        return run.value(run.cycle()
                                .period()
                                .multiply(BigInteger.TEN.pow(30))
                                .add(BigInteger.valueOf(last)));
                    },
                    values[HORIZON - 1]));
        }
        return cases.get(random.nextInt(cases.size()));
    }
}
