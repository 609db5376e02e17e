package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rho.grid.Grid;
import rho.grid.Vec;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Longs;
import rho.spi.Puzzle;
import rho.spi.Spec;

/** A guess at the whole state, number by number. */
class StateGuessTest {
    private static final BigInteger FAR = BigInteger.TEN.pow(15);

    private record Purse(int a, int b, long coins) {}

    private enum Phase {
        DAY,
        NIGHT
    }

    private static final class Farm {
        final List<String> queue = new ArrayList<>();
        final Map<String, Long> stock = new HashMap<>(Map.of("eggs", 0L));
        final boolean[] gates = new boolean[2];
        final boolean[] sameGates = gates;
        Phase phase = Phase.DAY;
        Vec at = new Vec(0, 0);

        Farm step() {
            if (queue.size() == 3) {
                queue.clear();
            } else {
                queue.add("hen");
            }
            stock.merge("eggs", (long) queue.size(), Long::sum);
            gates[1] = !sameGates[1];
            phase = phase == Phase.DAY ? Phase.NIGHT : Phase.DAY;
            at = new Vec((at.x() + 1) % 7, 0);
            return this;
        }
    }

    /** Time passes with the steps alone: a second for each million. */
    private static Setup steady(Setup setup) {
        AtomicLong now = new AtomicLong();
        return setup.timeFrom(now::get)
                .onProgress(steps -> now.set(steps * 1000))
                .timeout(Duration.ofSeconds(10));
    }

    private static Answer guess(Setup setup) {
        Answer answer = steady(setup).guess().start().value(FAR);
        assertThat(answer.evidence()).isEqualTo(Evidence.OBSERVED);
        return answer;
    }

    private static Setup purse() {
        return Toys.plain(
                () -> new Purse(0, 0, 0), p -> new Purse((p.a + 1) % 25, (p.b + 1) % 32, p.coins + p.a * p.b % 2));
    }

    @Test
    void aCounterBesideALoopNamesItsModel() {
        Answer answer = guess(purse());
        assertThat(answer.value()).isEqualTo(new Purse(0, 0, 240_000_000_000_000L));
        assertThat(answer.proof().toString())
                .contains("a: from step 0 on, with period 25", "`coins` only grows, and the rest repeats: Model.drift");
        assertThat(steady(purse()).guess().start().cycle())
                .isEqualTo(new Cycle(
                        BigInteger.ZERO, BigInteger.valueOf(800), BigInteger.valueOf(192), Evidence.OBSERVED));
    }

    @Test
    void anyPartOfAStateIsBuilt() {
        assertThat(guess(Toys.plain(Farm::new, Farm::step)).text())
                .isEqualTo(
                        "Farm[queue=[], stock={eggs=1500000000000000}, gates=[false, false], sameGates=[false, false], phase=DAY, at="
                                + new Vec(6, 0) + "]");
    }

    @Test
    void aPermutationIsTurnedRingByRing() {
        List<Integer> rings = List.of(2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31);
        BiFunction<String, Long, String> turned = (text, times) -> {
            StringBuilder next = new StringBuilder();
            for (int ring : rings) {
                int start = next.length();
                IntStream.range(0, ring).forEach(i -> next.append(text.charAt(start + (int) ((i + times) % ring))));
            }
            return next.toString();
        };
        String first = "abcdefghijklmnopqrstuvwxyzABCDEF".repeat(5);
        Answer answer = guess(Toys.plain(() -> first, text -> turned.apply(text, 1L)));
        assertThat(answer.text()).isEqualTo(turned.apply(first, FAR.longValue()));
        assertThat(answer.proof().toString()).contains("Model.shuffle");
    }

    @Test
    void fieldsFramesAndQuestionsGetTheGuess() {
        Simulation run = steady(Toys.RHO.puzzle(() -> new Puzzle<Integer>() {
                    private long turns;

                    @Override
                    public Integer parse(Input input) {
                        return 0;
                    }

                    @Override
                    public Integer step(Integer at) {
                        turns += 3;
                        return (at + 1) % 7;
                    }

                    @Override
                    public Object value(Integer at) {
                        return turns < 1_000_000_000_000L ? 0 : turns % 997;
                    }

                    @Override
                    public Optional<Grid> frame(Integer at) {
                        return Optional.of(Grid.of(List.of("#".repeat(at + 1)), '.'));
                    }

                    @Override
                    public void declare(Spec<Integer> spec) {
                        spec.question("both", asked -> asked.state(FAR) + " " + turns);
                    }
                }))
                .guess()
                .start();
        assertThat(run.value(FAR).text()).isEqualTo("729");
        assertThat(run.frame(FAR).width()).isEqualTo(7);
        assertThat(run.value(10).text() + " " + run.value(10).evidence()).isEqualTo("0 simulated");
        assertThat(run.answer("both").text()).isEqualTo("6 3000000000000000");
    }

    @Test
    void aGuessThatWasShownIsWithdrawn() {
        List<String> heard = new ArrayList<>();
        Answer answer = steady(Toys.plain(() -> 0L, n -> (n + 1) % 2_000_003))
                .timeout(Duration.ofMinutes(1))
                .onGuess(guess -> heard.add("shown " + guess))
                .onWithdrawal(guess -> heard.add("withdrawn " + guess))
                .start()
                .value(FAR);
        assertThat(heard).startsWith("shown " + FAR, "withdrawn " + FAR);
        assertThat(answer.value()).isEqualTo(FAR.longValue() % 2_000_003);
    }

    @Test
    void slowStepsGetTheirGuessAtTheTimeoutAtTheLatest() {
        AtomicLong now = new AtomicLong();
        Setup slow = Toys.plain(
                        () -> 1L, n -> n * 7 % 1_000_000_007, spec -> spec.question("far", run -> run.value(FAR)))
                .timeFrom(now::get)
                .onProgress(steps -> now.set(steps * 100_000))
                .timeout(Duration.ofSeconds(1));
        assertThat(slow.guess().start().answer("far").text())
                .isEqualTo(BigInteger.valueOf(7)
                        .modPow(FAR, BigInteger.valueOf(1_000_000_007))
                        .toString());
    }

    @Test
    void aStateThatExplodesIsGuessedFromFewValues() {
        Setup fish = Toys.RHO.puzzle(() -> new Puzzle<List<Integer>>() {
            @Override
            public List<Integer> parse(Input input) {
                return Collections.nCopies(100, List.of(3, 4, 3, 1, 2)).stream()
                        .flatMap(List::stream)
                        .toList();
            }

            @Override
            public List<Integer> step(List<Integer> all) {
                return all.stream()
                        .flatMap(age -> age == 0 ? Stream.of(6, 8) : Stream.of(age - 1))
                        .toList();
            }

            @Override
            public Object value(List<Integer> all) {
                return all.size();
            }
        });
        Answer answer = fish.guess().start().value(256);
        assertThat(answer.text()).isEqualTo("2698445753900");
        assertThat(answer.proof().toString()).contains("Model.population");
    }

    @Test
    void aValueThatStandsStillWhileTheStateMovesIsWatchedLonger() {
        UnaryOperator<Longs> lag =
                g -> Longs.generate(1500, i -> i < 1499 ? g.get(i + 1) : (g.get(0) + g.get(1)) % 20_092_010);
        Setup lagged = Toys.RHO
                .puzzle(() -> new Puzzle<Longs>() {
                    @Override
                    public Longs parse(Input input) {
                        return Longs.generate(1500, i -> 1);
                    }

                    @Override
                    public Longs step(Longs g) {
                        return lag.apply(g);
                    }

                    @Override
                    public Object value(Longs g) {
                        return g.get(0);
                    }
                })
                .detector("recurrence");
        assertThat(lagged.copy().start().value(30_000).evidence()).isEqualTo(Evidence.SIMULATED);
        assertThat(lagged.set("modulus", "20092010")
                        .start()
                        .value(BigInteger.TEN.pow(18))
                        .text())
                .isEqualTo("3785868");
    }

    @Test
    void pointsThatWrapAreScanned() {
        Random random = new Random(1);
        List<Longs> robots = IntStream.range(0, 144)
                .mapToObj(i -> {
                    int dx = random.nextInt(41);
                    int dy = random.nextInt(43);
                    return Longs.of(
                            Math.floorMod(10 + i % 12 - 777 * dx, 41),
                            Math.floorMod(10 + i / 12 - 777 * dy, 43),
                            dx,
                            dy);
                })
                .toList();
        Simulation run = Toys.RHO
                .puzzle(() -> new Puzzle<List<Longs>>() {
                    @Override
                    public List<Longs> parse(Input input) {
                        return robots;
                    }

                    @Override
                    public List<Longs> step(List<Longs> all) {
                        return all.stream()
                                .map(r -> Longs.of(
                                        (r.get(0) + r.get(2)) % 41, (r.get(1) + r.get(3)) % 43, r.get(2), r.get(3)))
                                .toList();
                    }

                    @Override
                    public Optional<Grid> frame(List<Longs> all) {
                        return Optional.of(Grid.points(all, r -> r.get(0), r -> r.get(1)));
                    }
                })
                .start();
        assertThat(run.find(1).hits().get(0).step()).isEqualTo(777);
    }

    @Test
    void aSecondTryHasItsGuessAtOnceAndCountsItsOwnSteps() {
        AtomicLong steps = new AtomicLong();
        List<Long> heardAt = new ArrayList<>();
        Simulation run = Toys.plain(() -> new long[1], at -> {
                    at[0]++;
                    return at;
                })
                .timeFrom(() -> steps.get() * 1000)
                .onProgress(steps::set)
                .timeout(Duration.ofSeconds(2))
                .onGuess(guess -> heardAt.add(steps.get()))
                .start();
        for (int attempt = 0; attempt < 3; attempt++) {
            run.restartTimeout();
            long before = steps.get();
            assertThatThrownBy(() -> run.value(FAR))
                    .hasMessageFindingMatch("and 2,0\\d\\d,\\d+ steps: .* about 3[12] more years");
            assertThat(heardAt.get(attempt) - before).isLessThan(attempt == 0 ? 500_000 : 50_000);
            run.restartTimeout();
            assertThat(run.value(1).text()).isEqualTo("[1]");
        }
    }
}
