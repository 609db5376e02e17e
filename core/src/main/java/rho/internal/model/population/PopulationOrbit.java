package rho.internal.model.population;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.ShortcutOrbit;
import rho.internal.cycle.WithProof;
import rho.internal.numbers.Numbers;
import rho.spi.Counts;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;

/** Chooses the way to a population's step: plain steps, steps of numbered kinds, or a {@link CountRecurrence}. */
final class PopulationOrbit<K> extends ShortcutOrbit<Counts<K>> {
    /** Up to this step, only the kinds that appear by then are numbered. */
    private static final int NEAR = 256;

    /** For so few more steps, numbering the kinds would not pay. */
    private static final int FEW_STEPS = 32;

    /** The characteristic polynomial is found for at most this many kinds. */
    private static final int FEW_KINDS = 256;

    private static final int MOST_DIGITS = 1_000_000;

    /** Where there is no recurrence, no later step is walked to. */
    private static final int LONGEST_WALK = 1_000_000_000;

    /** The work of the search for a loop, where there is no other way to a far step. */
    private static final long SEARCH = 1 << 21;

    /** The counts of a step, and what they rest on if that is more than plain steps. */
    private record Visit(BigInteger step, Numbers counts, Optional<CountRecurrence> by) {}

    private final Counts<K> first;
    private final Function<K, ? extends Collection<K>> offspring;
    private final Clock clock;
    private final Optional<BigInteger> modulus;
    private final Budget search = new Budget(SEARCH);
    private Optional<Kinds<K>> kinds = Optional.empty();
    private long generationsSearched;
    /** That is done once, for a lone step. Whoever asks for more is better served by a walk, which remembers. */
    private boolean hasNumberedNearKinds;

    private boolean explodes;
    private double digitsPerStep;
    private @Nullable CountRecurrence recurrence;
    private @Nullable Visit latest;

    PopulationOrbit(
            Orbit<Counts<K>> stepping, Counts<K> first, Function<K, ? extends Collection<K>> offspring, Clock clock) {
        super(stepping);
        this.first = first;
        this.offspring = offspring;
        this.clock = clock;
        this.modulus = first.modulus();
    }

    @Override
    public WithProof<Counts<K>> state(BigInteger step) {
        long limit = Laps.limit(step);
        if (limit <= NEAR && limit > walk().walked() + FEW_STEPS && !hasNumberedNearKinds && onlyGrow()) {
            hasNumberedNearKinds = true;
            return near(step).orElseGet(() -> stepping().state(step));
        } else if (limit <= Math.max(NEAR, walk().walked()) || kinds(limit).isEmpty()) {
            return stepping().state(step);
        }
        Kinds<K> all = kinds.orElseThrow();
        boolean hasRecurrence = modulus.isPresent() || all.size() <= FEW_KINDS;
        boolean tooLong = step.doubleValue() * digitsPerStep > MOST_DIGITS;
        if ((tooLong || !hasRecurrence) && mayRepeat()) {
            return stepping().state(step);
        }
        if (tooLong) {
            throw new InputException("the exact counts at that step would have more than 1,000,000 digits: count modulo"
                    + " a number, with the parameter modulus if the puzzle has it, or with Counts.modulo in parse");
        }

        if (!hasRecurrence && limit > LONGEST_WALK) {
            throw new InputException("with " + all.size() + " kinds, which is more than " + FEW_KINDS
                    + ", a step this far needs a modulus, such as 1000000007");
        }
        long worthWalking =
                !hasRecurrence ? LONGEST_WALK : modulus.isPresent() ? all.size() : (long) all.size() * all.size();
        Visit visit = visit(all, step, worthWalking);
        latest = visit;
        return new WithProof<>(
                all.counts(visit.counts(), modulus),
                visit.by().map(by -> proof(all.size(), by.order(), step)).orElseGet(() -> ProofNode.steps(step)));
    }

    /**
     * The rule is asked once for each kind, and not once for each kind and step. This serves only if the step's total is
     * greater than all before it. Otherwise the counts may have come round, and the walk would prove that.
     */
    private Optional<WithProof<Counts<K>>> near(BigInteger step) {
        return Kinds.within(first, offspring, step.longValue(), clock).flatMap(some -> {
            Numbers before = some.row(first);
            for (long i = 1; i < step.longValue(); i++) {
                clock.tick();
                before = some.next(before);
            }
            return some.onlyRiseFrom(before)
                    ? Optional.of(new WithProof<>(some.counts(some.next(before), modulus), ProofNode.steps(step)))
                    : Optional.empty();
        });
    }

    @Override
    public boolean reaches(BigInteger step, long limit) {
        return Laps.limit(step) <= NEAR
                || kinds(Laps.limit(step)).isPresent()
                || stepping().reaches(step, limit);
    }

    /** Counts that do not explode may well repeat. So may those that do, if they cancel out or have a modulus. */
    private boolean mayRepeat() {
        return !explodes
                || (!onlyGrow()
                        && stepping()
                                .loopWithin(0)
                                .or(() -> stepping().loopWithin(search))
                                .isPresent());
    }

    private boolean onlyGrow() {
        return modulus.isEmpty() && first.asMap().values().stream().allMatch(count -> count.signum() > 0);
    }

    /** Only kinds that have appeared before a step are asked for their offspring: a later one might overflow. */
    private Optional<Kinds<K>> kinds(long step) {
        if (kinds.isEmpty() && step / 2 >= generationsSearched) {
            Optional<Kinds<K>> found = Kinds.of(first, offspring, step, clock);
            explodes = found.isPresent() && found.get().growExponentially(clock);
            digitsPerStep = explodes && modulus.isEmpty() ? found.orElseThrow().digitsPerStep() : 0;
            kinds = found; // Last, so that a timeout leaves nothing half known.
            generationsSearched = step;
        }
        return kinds;
    }

    private Visit visit(Kinds<K> all, BigInteger step, long worthWalking) {
        Visit from = latest != null && latest.step().compareTo(step) <= 0
                ? latest
                : new Visit(BigInteger.ZERO, all.row(first), Optional.empty());
        long distance = Laps.limit(step.subtract(from.step()));
        if (distance > worthWalking) {
            return new Visit(step, recurrence(all).countsAt(step), Optional.of(recurrence(all)));
        }
        Numbers counts = from.counts();
        for (long i = 0; i < distance; i++) {
            clock.tick();
            counts = all.next(counts);
        }
        return new Visit(step, counts, from.by());
    }

    private CountRecurrence recurrence(Kinds<K> all) {
        if (recurrence == null) {
            Random random = new Random(0);
            recurrence = CountRecurrence.of(
                    all,
                    all.row(first),
                    clock,
                    rest -> modulus.isPresent()
                            ? Polynomials.shortest(all, rest, modulus.get(), random, clock)
                            : Polynomials.characteristic(all, rest, clock));
        }
        return recurrence;
    }

    private ProofNode proof(int kindCount, int order, BigInteger step) {
        String modulo = modulus.map(number -> " modulo " + number).orElse("");
        return ProofNode.of(
                Argument.POWER,
                Evidence.PROVED,
                working -> working.figure("kinds", kindCount)
                        .figure("order", order)
                        .line("only " + kindCount + " kinds ever appear")
                        .line("the counts of a step are a fixed weighted sum of those of the " + order
                                + " steps before it" + modulo + ", which was checked for every kind")
                        .line("squaring that rule gave step " + step));
    }

    @Override
    public Loop loop() {
        if (onlyGrow() && kinds(Long.MAX_VALUE).isPresent() && explodes) {
            throw new NoAnswerException(
                    "there is no loop: the counts grow for ever, and could repeat only modulo a number");
        }
        return super.loop();
    }
}
