package rho.internal.cycle;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.internal.purity.Equality;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Snapshot;
import rho.spi.CycleDetector;
import rho.spi.Lap;

/** The means by which one orbit walks and searches. It audits each lap that is found. */
public final class RunContext {
    /** An audit steps on while that costs no more than looking at this many values. */
    private static final int AUDIT_WORK = 4096;

    private final Clock clock;
    private final HiddenState hidden;
    private final Optional<CycleDetector> detector;
    private final Function<Walk<Object>, Orbit<Object>> byFormula;

    private final Claims claims;
    private final RunLengths pace;
    private final int spacing;
    private Optional<Lap> found = Optional.empty();

    /** The detector is the user's choice among those that compare states, or nothing for the default search. */
    public RunContext(
            Clock clock,
            HiddenState hidden,
            Optional<CycleDetector> detector,
            Function<Walk<Object>, Orbit<Object>> byFormula,
            Claims claims,
            RunLengths pace) {
        this.clock = clock;
        this.pace = pace;
        this.spacing = pace.spacing();
        this.claims = claims;
        this.hidden = hidden;
        this.detector = detector;
        this.byFormula = byFormula;
    }

    public Clock clock() {
        return clock;
    }

    public HiddenState hidden() {
        return hidden;
    }

    public Optional<CycleDetector> detector() {
        return detector;
    }

    /** The run of a walk over the puzzle's whole states, for where no proof can be had: its values are watched. */
    @SuppressWarnings("unchecked")
    public <S> Orbit<S> byFormula(Walk<S> walk) {
        return (Orbit<S>) byFormula.apply((Walk<Object>) walk);
    }

    /** How many steps a question tests before it first looks for the loop. */
    public long firstLook() {
        return spacing == 1 ? 1 : 4L * spacing;
    }

    /** Lets later runs know how long this one has been. */
    public void noteLength(long walked) {
        pace.note(found.isPresent() ? found.get().start() + found.get().period() : walked, found.isPresent());
    }

    /** The key is the part of an element that must repeat. */
    public <T> Trail<T> trail(T first, UnaryOperator<T> rule, Function<T, ?> key) {
        return trail(first, rule, key, spacing);
    }

    public <T> Trail<T> trail(T first, UnaryOperator<T> rule, Function<T, ?> key, int spacing) {
        return new Trail<>(first, rule, key, spacing, clock, step -> {
            if (step <= AUDIT_WORK && isPowerOfEight(step)) {
                hidden.sample();
            }
        });
    }

    private static boolean isPowerOfEight(long step) {
        return Long.bitCount(step) == 1 && Long.numberOfTrailingZeros(step) % 3 == 0;
    }

    /** A search whose lap is checked and audited, and has the earliest start and the smallest period. */
    public <T> LapSearch search(Trail<T> trail) {
        LapSearch search = detector.isEmpty()
                ? new MemorySearch<>(trail)
                : new DetectorRun<>(trail, detector.get())::proposeClosed;
        LapSearch byEquals = limit -> search.within(limit).map(proposed -> {
            found = Optional.of(Laps.least(audited(trail, proposed), trail::closes));
            return found.get();
        });
        return new LapAudit<>(trail, byEquals, hidden::isConstant);
    }

    /** Equal states prove a loop only if the rule is a pure function. This looks for signs that it is not. */
    public <T> Lap audited(Trail<T> trail, Lap lap) {
        Node<T> start = trail.node(lap.start());
        Node<T> next = trail.node(lap.start() + 1);
        Equality.require(start.key());
        Snapshot before = Snapshot.ofState(start.key());
        hidden.sample();
        for (int again = 0; again < 2; again++) {
            Node<T> repeated = start.at(next.step(), trail.stepped(start.element(), 1));
            start.checkSeal();
            hidden.sample();
            if (before.hasChanged()) {
                throw Mistakes.failure(Mistakes.changedInPlace(lap.start()));
            }
            if (!repeated.equals(next)) {
                hidden.look();
                throw Mistakes.failure(hidden.mistake().orElse(Mistakes.notDeterministic(lap.start())));
            }
        }
        T element = next.element();
        for (long i = 1; i < lap.period() && i * hidden.size() < AUDIT_WORK && hidden.isSampling(); i++) {
            element = trail.stepped(element, 1);
            hidden.sample();
        }
        if (hidden.hasLateStatics()) {
            // They were first seen within the lap, so it takes another to see whether they change.
            for (long i = 0; i < lap.period(); i++) {
                clock.tick();
                element = trail.stepped(element, 1);
            }
            hidden.look();
        }
        return lap;
    }

    /** How far this run tests what the puzzle's author has promised. */
    public Claims claims() {
        return claims;
    }
}
