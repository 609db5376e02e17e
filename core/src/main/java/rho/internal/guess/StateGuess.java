package rho.internal.guess;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FormulaSearch;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.numbers.NumberList;
import rho.internal.purity.Arrangement;
import rho.internal.purity.Keeper;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.NoAnswerException;

/** Looks for a formula for each number of the state, in ever more of a run's steps. */
final class StateGuess {
    /** The state of this step shows how the numbers are arranged. The first few are often unlike the rest. */
    private static final int SAMPLE = 64;

    private static final long MOST_STEPS = 1 << 22;

    /** What is known of one number. */
    private static final class Track {
        final NumberList values = new NumberList();

        @Nullable
        Formula formula;

        int fitting;
    }

    private final Walk<Object> states;
    private final List<FormulaDetector> detectors;
    private final Keeper keeper;
    private final Clock clock;
    private final Set<String> irregular = new HashSet<>();
    private final List<Track> tracks = new ArrayList<>();
    private @Nullable Arrangement arrangement;
    private long from;
    private int count;

    /** So many steps are watched before the detectors are next asked. */
    private long wanted;

    /** The number that had no formula last time. It is asked about first, since all must have one. */
    private int hardest;

    private boolean hasGivenUp;
    private boolean isArranged = true;
    private Optional<NumberPatterns> patterns = Optional.empty();

    /** The states are those {@linkplain Keeper#withFields with the fields}. */
    StateGuess(Walk<Object> states, List<FormulaDetector> detectors, RunContext context) {
        this.states = states;
        this.detectors = detectors;
        this.keeper = context.keeper();
        this.clock = context.clock();
        this.wanted = FormulaSearch.withUnseen(1L
                + detectors.stream()
                        .mapToInt(FormulaDetector::stepsToWatch)
                        .min()
                        .orElse(0));
    }

    boolean hasGivenUp() {
        return hasGivenUp;
    }

    /** Whether the states have a fixed number of numbers, as far as they were watched. */
    boolean isArranged() {
        return isArranged;
    }

    /** Whether there is work to do without going past a step. */
    boolean canGoOn(long limit) {
        return !hasGivenUp && patterns.isEmpty() && from + Math.max(wanted - 1, SAMPLE) <= limit;
    }

    Optional<NumberPatterns> patterns() {
        return patterns;
    }

    /** Watches more steps, and asks the detectors once. */
    void goOn() {
        Arrangement arranged = arrangement == null ? begin() : arrangement;
        long[] numbers = new long[arranged.size()];
        for (; count < wanted && !arranged.hasFailed(); count++) {
            clock.check();
            if (!read(arranged, states.at(from + count), numbers)) {
                return;
            }
            for (int i = 0; i < numbers.length; i++) {
                tracks.get(i).values.append(numbers[i]);
            }
        }
        if (arranged.hasFailed()) {
            skipTheTail();
        } else if (allHaveFormulas()) {
            patterns = Optional.of(new NumberPatterns(
                    IntStream.range(0, tracks.size())
                            .mapToObj(arranged::nameOf)
                            .map(name -> name.isEmpty() || name.startsWith("[") ? "state" + name : name)
                            .toList(),
                    tracks.stream()
                            .map(track -> Objects.requireNonNull(track.formula))
                            .toList(),
                    from,
                    from + count - 1));
        } else {
            watchLonger();
        }
    }

    private Arrangement begin() {
        Arrangement arranged = new Arrangement(states.at(from + SAMPLE), Set.copyOf(irregular), keeper);
        tracks.clear();
        while (tracks.size() < arranged.size()) {
            tracks.add(new Track());
        }
        count = 0;
        hardest = 0;
        arrangement = arranged;
        return arranged;
    }

    /** A state that is arranged otherwise shows which places are irregular, and the watch begins again. */
    private boolean read(Arrangement arranged, Object state, long[] numbers) {
        Set<String> misfits = arranged.read(state, numbers);
        if (!misfits.isEmpty()) {
            hasGivenUp = !irregular.addAll(misfits);
            arrangement = null;
            patterns = Optional.empty();
        }
        return misfits.isEmpty();
    }

    /** A part may be irregular only at first. So there is one more try, from here on. */
    private void skipTheTail() {
        isArranged = from == 0 && !irregular.isEmpty();
        hasGivenUp = !isArranged;
        from += 1 + count;
        irregular.clear();
        arrangement = null;
        tracks.clear();
    }

    private void watchLonger() {
        patterns = Optional.empty();
        wanted += wanted / 2;
        long bytes = tracks.stream().mapToLong(track -> track.values.bytes()).sum();
        if (wanted > MOST_STEPS || bytes > Runtime.getRuntime().maxMemory() / 16) {
            hasGivenUp = true;
            tracks.clear();
        }
    }

    private boolean allHaveFormulas() {
        for (int tried = 0; tried < tracks.size(); tried++, hardest = (hardest + 1) % tracks.size()) {
            Track track = tracks.get(hardest);
            int shown = (int) FormulaSearch.lessUnseen(count);
            for (int next = 0; !fitsTheRest(track); next++) {
                if (next == detectors.size()) {
                    return false;
                }
                track.formula = detectors
                        .get(next)
                        .propose(Collections.unmodifiableList(track.values.subList(0, shown)))
                        .filter(formula -> formula.start() < shown)
                        .orElse(null);
                track.fitting = shown;
            }
        }
        return true;
    }

    private boolean fitsTheRest(Track track) {
        clock.check();
        Formula formula = track.formula;
        while (formula != null
                && track.fitting < count
                && track.values.get(track.fitting).equals(formula.value(BigInteger.valueOf(track.fitting)))) {
            track.fitting++;
        }
        return formula != null && track.fitting == count;
    }

    /** Drops the patterns unless they also give the state of a later step. */
    void test(BigInteger step, Object state) {
        Arrangement arranged = Objects.requireNonNull(arrangement);
        List<BigInteger> expected = patterns.orElseThrow().at(step);
        long[] numbers = new long[arranged.size()];
        if (read(arranged, state, numbers)) {
            IntStream.range(0, numbers.length)
                    .filter(i -> !expected.get(i).equals(BigInteger.valueOf(numbers[i])))
                    .findFirst()
                    .ifPresent(wrong -> {
                        hardest = wrong;
                        watchLonger();
                    });
        }
    }

    /** The state with the fields, unless a number outgrows its type. */
    Optional<Object> at(BigInteger step) {
        NumberPatterns found = patterns.orElseThrow();
        try {
            return Optional.of(Objects.requireNonNull(arrangement).build(states.at(found.watched()), found.at(step)));
        } catch (ArithmeticException | NoAnswerException e) {
            return Optional.empty();
        }
    }
}
