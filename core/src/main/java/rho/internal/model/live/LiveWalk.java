package rho.internal.model.live;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.Clock;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.purity.CannotCopy;
import rho.internal.purity.Keeper;
import rho.internal.purity.Kept;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Turns;

/**
 * One state that moves forward. To go back, it starts again from the beginning, or from a checkpoint.
 *
 * <p>A run that only goes forward makes no checkpoint. One that has gone back may well do so again, so on its way it
 * leaves one half way, another half way from there, and so on:
 *
 * <pre>
 * start . . . . . . . o . . . o . o o step
 * </pre>
 */
final class LiveWalk<S> implements Walk<S>, Turns.Taker {
    /** Is shown some states as the walk passes them, so that it need not go back for them. */
    interface Watcher<S> {
        /** The first step from one on that it wants to see. */
        long next(long step);

        void look(long step, S state);
    }

    /** Fewer steps than this are never worth a checkpoint. */
    private static final int SHORT = 8;

    private static final int MOST_CHECKPOINTS = 32;

    /** In nanoseconds of the walk so far. */
    private static final double WORTH_A_FRONTIER = 1e7;

    private final Kept<S> start;
    private final UnaryOperator<S> rule;
    private final RunContext context;
    private final Clock clock;
    private final Landmarks<S> landmarks;
    private final List<Watcher<S>> watchers = new ArrayList<>();
    private final TreeMap<Long, Kept<S>> checkpoints = new TreeMap<>();
    private @Nullable S state;

    /** The state, while another walk has the puzzle's fields. */
    private @Nullable Kept<S> parked;

    private SoftReference<Kept<S>> frontier = new SoftReference<>(null);
    private long frontierStep = Long.MAX_VALUE;
    private long position;
    private long walked;
    private double nanosPerStep;
    private double nanosPerCheckpoint;

    LiveWalk(Kept<S> start, UnaryOperator<S> rule, RunContext context) {
        this(start, rule, context, new Landmarks<>(context));
    }

    private LiveWalk(Kept<S> start, UnaryOperator<S> rule, RunContext context, Landmarks<S> landmarks) {
        this.start = start;
        this.rule = rule;
        this.context = context;
        this.clock = context.clock();
        this.landmarks = landmarks;
        watchers.add(landmarks);
    }

    void add(Watcher<S> watcher) {
        watchers.add(watcher);
    }

    @Override
    public S at(long step) {
        context.keeper().turns().giveTo(this);
        if (parked != null && step >= position) {
            state = parked.restore();
        }
        parked = null;
        if (state == null || step < position || (step >= frontierStep && position < frontierStep)) {
            restart(step);
        }
        advance(step, null);
        return current();
    }

    @Override
    public long scan(long first, long last, Predicate<? super S> test) {
        if (first > last) {
            return first;
        }
        return test.test(at(first)) || advance(last, test) ? position : last + 1;
    }

    @Override
    public void park() {
        S left = state;
        state = null;
        parked = left == null ? parked : context.keeper().keep(left);
    }

    private S current() {
        return Objects.requireNonNull(state);
    }

    /** The furthest state stays for as long as the heap has room, so that a long search can be taken up again. */
    private void leaveTheFrontier() {
        S left = state;
        Keeper keeper = context.keeper();
        if (left != null
                && position == walked
                && position * nanosPerStep > WORTH_A_FRONTIER
                && !(keeper.hasFields() && keeper.isLarge(left))) {
            frontier = new SoftReference<>(keeper.hasFields() ? keeper.keep(left) : () -> left);
            frontierStep = position;
        }
    }

    private void restart(long step) {
        Kept<S> ahead = step >= frontierStep ? frontier.get() : null;
        if (step >= frontierStep) {
            position = ahead == null ? position : frontierStep;
            state = ahead == null ? state : ahead.restore();
            frontier.clear();
            frontierStep = Long.MAX_VALUE;
        }
        if (state == null || step < position) {
            leaveTheFrontier();
            goBack(step);
        }
    }

    private void goBack(long step) {
        state = null; // The heap may not hold two.
        checkpoints.tailMap(step, false).clear();
        try {
            Map.Entry<Long, Kept<S>> latest = checkpoints.lastEntry();
            position = latest == null ? 0 : latest.getKey();
            S restarted = latest == null ? start.restore() : latest.getValue().restore();
            show(restarted);
            state = restarted;
            while (step <= walked && isWorthACheckpoint(step - position)) {
                advance(position + (step - position) / 2, null);
                leaveACheckpoint();
            }
        } catch (CannotCopy e) {
            if (Double.isInfinite(nanosPerCheckpoint)) {
                throw e;
            }
            nanosPerCheckpoint = Double.POSITIVE_INFINITY;
            checkpoints.clear();
            if (state == null) {
                goBack(step);
            }
        }
    }

    /** The heap in use counts garbage too, so a small state is kept whatever that shows. */
    private boolean isWorthACheckpoint(long distance) {
        Runtime runtime = Runtime.getRuntime();
        return distance > SHORT
                && distance * nanosPerStep >= 2 * nanosPerCheckpoint
                && (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 4
                        || !context.keeper().isLarge(current()));
    }

    private void leaveACheckpoint() {
        if (checkpoints.size() >= MOST_CHECKPOINTS) {
            checkpoints.remove(checkpoints.higherKey(checkpoints.firstKey()));
        }
        long before = clock.now();
        checkpoints.put(position, context.keeper().keep(current()));
        nanosPerCheckpoint = clock.now() - before;
    }

    /** Goes on to a step, unless an earlier one passes a test. Returns whether one has passed. */
    private boolean advance(long step, @Nullable Predicate<? super S> test) {
        long from = position;
        long began = step - from > SHORT ? clock.now() : 0;
        boolean passes = false;
        while (position < step && !passes) {
            S next = current();
            int count = (int) Math.min(Math.min(step, nextLook()) - position, clock.stride());
            state = null; // A step that throws leaves it half changed.
            Stretch<S> stretch = test == null ? stepped(rule, next, count) : steppedUntil(test, rule, next, count);
            position += stretch.steps();
            walked = Math.max(walked, position);
            show(stretch.end());
            state = stretch.end();
            clock.tick(stretch.steps());
            passes = stretch.steps() < count || (test != null && test.test(stretch.end()));
        }
        if (step - from > SHORT) {
            nanosPerStep = (clock.now() - began) / (double) (position - from);
        }
        return passes;
    }

    private long nextLook() {
        long next = Long.MAX_VALUE;
        for (Watcher<S> watcher : watchers) {
            next = Math.min(next, watcher.next(position + 1));
        }
        return next;
    }

    private void show(S reached) {
        for (Watcher<S> watcher : watchers) {
            if (watcher.next(position) == position) {
                watcher.look(position, reached);
            }
        }
    }

    private record Stretch<S>(S end, int steps) {}

    /** The hot loop of a long run, which does nothing but step. */
    private static <S> Stretch<S> stepped(UnaryOperator<S> rule, S from, int count) {
        S reached = from;
        for (int i = 0; i < count; i++) {
            reached = Mistakes.refuseNull(rule.apply(reached), "step");
        }
        return new Stretch<>(reached, count);
    }

    /** The same for a question. It leaves the last step untested. */
    private static <S> Stretch<S> steppedUntil(Predicate<? super S> test, UnaryOperator<S> rule, S from, int most) {
        S reached = Mistakes.refuseNull(rule.apply(from), "step");
        int steps = 1;
        for (; steps < most && !test.test(reached); steps++) {
            reached = Mistakes.refuseNull(rule.apply(reached), "step");
        }
        return new Stretch<>(reached, steps);
    }

    @Override
    public long walked() {
        return walked;
    }

    @Override
    public boolean isLive() {
        return true;
    }

    @Override
    public Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        context.hidden()
                .state()
                .each()
                .forEach((name, field) -> fields.put(name, Objects.requireNonNullElse(field.read()[0], "null")));
        return fields;
    }

    @Override
    public void handOver() {
        state = null;
    }

    @Override
    public Walk<S> another() {
        return new LiveWalk<>(start, rule, context, landmarks);
    }
}
