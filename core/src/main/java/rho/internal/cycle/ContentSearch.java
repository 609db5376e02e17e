package rho.internal.cycle;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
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

    private final Walk<?> states;
    private final Predicate<Object> constants;
    private final Looks looks;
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
        final boolean isFromExcerpt;
        final Map<Long, Long> stepsByOrder = new HashMap<>();
        long due;

        Trial(Lap lap, Transcript start, boolean isFromExcerpt) {
            this.lap = lap;
            this.start = start;
            this.isFromExcerpt = isFromExcerpt;
            this.due = lap.start() + lap.period();
            stepsByOrder.put(start.order(), lap.start());
        }
    }

    /** The search begins at a step. */
    public ContentSearch(Walk<?> states, long from, Predicate<Object> constants, Clock clock) {
        this.looks = new Looks(clock);
        this.states = states;
        this.nextExcerpt = from;
        this.constants = constants;
    }

    @Override
    public Optional<Lap> within(long limit) {
        while (nextLook() <= limit && found.isEmpty()) {
            look(states.at(nextLook()));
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
        if (trial != null && trial.due == step) {
            judge(trial, whole(state));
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
            trial = new Trial(
                    new Lap(step, step - then), excerpt.isWhole() ? excerpt : whole(state), !excerpt.isWhole());
        }
    }

    private Transcript whole(Object state) {
        Transcript whole = Transcript.of(state, constants);
        looks.spend(whole.size());
        return whole;
    }

    /** The order of a hash table is no content. But a rule may depend on it, so a lap that repeats it too is better. */
    private void judge(Trial tried, Transcript end) {
        if (!end.equals(tried.start)) {
            trial = null;
            boolean closedBefore = tried.stepsByOrder.size() > 1;
            if (closedBefore || tried.isFromExcerpt) {
                orderMatters |= closedBefore;
                width = closedBefore ? width : (int) Math.min(Integer.MAX_VALUE, (long) width * WIDENING);
                remembered.clear();
                inStretch.clear();
            }
            return;
        }
        Long sameOrder = tried.stepsByOrder.putIfAbsent(end.order(), tried.due);
        if (sameOrder != null) {
            found = Optional.of(new Lap(sameOrder, tried.due - sameOrder));
        } else if (!orderMatters && tried.due - tried.lap.start() > WORK_ON_ORDER / end.size()) {
            found = Optional.of(tried.lap);
        }
        assumption = end.weakness();
        tried.due += tried.lap.period();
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
