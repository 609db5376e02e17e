package rho.internal.cycle;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Transcript;
import rho.spi.Lap;

/**
 * Finds a loop by what the states hold, and asks nothing of their equals. It only ever walks forward, and keeps no
 * state, so it suits states that change.
 *
 * <p>A short excerpt of a state that has been seen before proposes a lap. The whole state is then written out, and
 * compared one lap later. If that fails, the excerpts were too short, and longer ones are taken from there on.
 */
public final class ContentSearch implements LapSearch {
    private static final int FIRST_WIDTH = 64;
    private static final int WIDENING = 8;

    /** So many values are read to see whether a loop goes on while the order of a hash table does not repeat. */
    private static final long WORK_ON_ORDER = 1 << 20;

    /** A lap must close again and again for so many steps, or until so many values are read. A random step will not. */
    private static final int STEPS_TO_CONFIRM = 32;

    private static final long WORK_TO_CONFIRM = 1 << 12;

    private final Walk<?> states;
    private final Predicate<Object> constants;
    private final Looks looks;
    private final HiddenState hidden;
    private final Map<Long, Long> remembered = new HashMap<>();
    private final Map<Long, Long> inStretch = new HashMap<>();
    private int width = FIRST_WIDTH;
    private long nextExcerpt;
    private boolean orderMatters;
    private @Nullable Trial trial;
    private Optional<Lap> found = Optional.empty();
    private Optional<String> assumption = Optional.empty();

    /** A lap that has been proposed, and how its start looked. */
    private static final class Trial {
        final Lap lap;
        final Transcript start;
        final int width;
        final Map<Long, Long> stepsByOrder = new HashMap<>();
        long due;
        Optional<Lap> closed = Optional.empty();

        Trial(Lap lap, Transcript start, int width) {
            this.lap = lap;
            this.start = start;
            this.width = width;
            this.due = lap.start() + lap.period();
            stepsByOrder.put(start.order(), lap.start());
        }
    }

    /** The search begins at a step. */
    public ContentSearch(Walk<?> states, long from, RunContext context) {
        this.looks = new Looks(context.clock(), context.lengths().spacing() == 1);
        this.hidden = context.hidden();
        this.states = states;
        this.nextExcerpt = from;
        this.constants = context.keeper()::isConstant;
    }

    @Override
    public Optional<Lap> within(long limit) {
        while (nextLook() <= limit && found.isEmpty()) {
            long step = nextLook();
            Object state = states.at(step);
            if (nextLook() == step) { // A live walk has shown it already.
                look(state);
            }
        }
        return found;
    }

    /** The step whose state the search must see next. */
    public long nextLook() {
        return found.isPresent() ? Long.MAX_VALUE : trial == null ? nextExcerpt : Math.min(nextExcerpt, trial.due);
    }

    /** Shows the search the state of {@link #nextLook}. */
    public void look(Object state) {
        long step = nextLook();
        hidden.sample();
        if (trial != null && trial.due == step) {
            Transcript end = Transcript.excerpt(state, constants, trial.width);
            looks.spend(end.size());
            judge(trial, end);
        }
        if (step == nextExcerpt && found.isEmpty()) {
            lookUp(state, step);
        }
    }

    private void lookUp(Object state, long step) {
        Transcript excerpt = Transcript.excerpt(state, constants, width);
        looks.spend(excerpt.size());
        nextExcerpt = looks.after(step, excerpt.size());
        Long print = excerpt.hash() + (orderMatters ? excerpt.order() : 0);
        Long then = inStretch.getOrDefault(print, remembered.get(print));
        if (!looks.isInStretch(step)) {
            inStretch.clear();
        }
        (looks.remembers(step) ? remembered : inStretch).put(print, step);
        if (then != null && trial == null) {
            propose(new Lap(step, step - then), state, excerpt);
        }
    }

    /** A large state is written out only once the run has taken far longer than that does. */
    private void propose(Lap lap, Object state, Transcript excerpt) {
        int room = excerpt.isWhole() ? width : looks.roomForAWholeState();
        if (!excerpt.isWhole() && room <= width) {
            return;
        }
        Transcript start = excerpt.isWhole() ? excerpt : Transcript.excerpt(state, constants, room);
        if (!excerpt.isWhole()) {
            looks.spendOnAWholeState(start);
        }
        trial = start.isWhole() ? new Trial(lap, start, room) : null;
    }

    /** The order of a hash table is no content. But a rule may depend on it, so a lap that repeats it too is better. */
    private void judge(Trial tried, Transcript end) {
        if (!end.isWhole() || !end.equals(tried.start)) {
            reject(tried);
            return;
        }
        Long sameOrder = tried.stepsByOrder.putIfAbsent(end.order(), tried.due);
        long steps = tried.due - tried.lap.start();
        if (sameOrder != null && tried.closed.isEmpty()) {
            tried.closed = Optional.of(new Lap(sameOrder, tried.due - sameOrder));
        }
        if (tried.closed.isPresent()) {
            found = steps >= STEPS_TO_CONFIRM || steps > WORK_TO_CONFIRM / end.size() ? tried.closed : found;
        } else if (!orderMatters && steps > WORK_ON_ORDER / end.size()) {
            found = Optional.of(tried.lap);
        }
        assumption = end.weakness();
        tried.due += tried.lap.period();
    }

    private void reject(Trial tried) {
        if (tried.closed.isPresent() && tried.start.order() == 0) {
            throw hidden.notDeterministic(tried.lap.start());
        }
        trial = null;
        boolean closedBefore = tried.closed.isPresent() || tried.stepsByOrder.size() > 1;
        if (closedBefore || tried.width > width) {
            orderMatters |= closedBefore;
            width = closedBefore ? width : (int) Math.min(Integer.MAX_VALUE, (long) width * WIDENING);
            remembered.clear();
            inStretch.clear();
        }
    }

    @Override
    public Optional<String> assumption() {
        return assumption;
    }

    @Override
    public Lap least(Lap lap) {
        return LeastLap.ofContents(states, lap, constants);
    }
}
