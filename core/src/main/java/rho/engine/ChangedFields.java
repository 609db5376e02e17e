package rho.engine;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import rho.internal.cycle.Clock;
import rho.internal.purity.HiddenState;
import rho.internal.purity.StartOver;
import rho.internal.purity.Ways;
import rho.spi.NoAnswerException;

/**
 * Decides whether fields that have changed are part of the state. They are, unless a question has changed them: it may
 * count in one, which must then not be put back. So after a question, plain steps on a new instance decide.
 */
final class ChangedFields {
    /** At least so many steps are run for that, if the state is small. */
    private static final int LEAST_STEPS = 64;

    private final HiddenState hidden;
    private final Ways ways;
    private final Clock clock;
    private final long stepsBefore;
    private final Function<Ways, ParsedPuzzle> newInstance;
    private volatile boolean wasAsked;

    ChangedFields(HiddenState hidden, Ways ways, Clock clock, Function<Ways, ParsedPuzzle> newInstance) {
        this.hidden = hidden;
        this.ways = ways;
        this.clock = clock;
        this.stepsBefore = clock.steps();
        this.newInstance = newInstance;
    }

    void noteAQuestion() {
        wasAsked = true;
    }

    /** Starts the run over if there is something to learn. After a failure, it examines all the steps so far. */
    void learn(boolean hasFailed) {
        Set<String> changed = hidden.changedFields();
        long steps = clock.steps() - stepsBefore;
        String message = hidden.doubt();
        if (!changed.isEmpty() && !wasAsked) {
            throw new StartOver(message, before -> before.withFields(changed));
        } else if (!changed.isEmpty()
                && (!ways.examined().containsAll(changed) || (hasFailed && steps > ways.examinedSteps()))) {
            throw new StartOver(
                    message,
                    before -> before.withFields(changedByRules(before, steps)).havingExamined(changed, 2 * steps));
        }
    }

    private Set<String> changedByRules(Ways before, long steps) {
        ParsedPuzzle puzzle = newInstance.apply(before.live());
        puzzle.hidden.onChange(() -> {});
        Set<String> changed = new HashSet<>();
        Object state = puzzle.parsed();
        long last = puzzle.keeper.isLarge(state) ? steps : Math.max(LEAST_STEPS, steps);
        try {
            for (long step = 0, nextLook = 0; step <= last; step++) {
                if (step == nextLook || step == last) {
                    puzzle.readUnguarded(state);
                    changed.addAll(puzzle.hidden.changedFields());
                    nextLook += 1 + step / 4;
                }
                state = puzzle.plain.step(state);
            }
        } catch (NoAnswerException e) {
            throw e;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            // The question may have known where the run ends.
        }
        changed.addAll(puzzle.hidden.changedFields());
        return changed;
    }
}
