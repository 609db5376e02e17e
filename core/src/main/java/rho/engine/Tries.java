package rho.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import rho.internal.cycle.Clock;
import rho.internal.purity.BeforeParse;
import rho.internal.purity.StartOver;
import rho.internal.purity.Ways;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Puzzle;

/**
 * rho takes a puzzle's states for values until a run shows otherwise. It then learns from that, and tries again with
 * new instances. There is only so much to learn, so this ends.
 */
final class Tries {
    private final Setup setup;
    private final Clock clock;
    private Ways ways = Ways.VALUES;
    private Optional<BeforeParse> statics;

    /** For each instance, the latest first. Those of a library's user may share what they have captured, or be one and the same. */
    private final Deque<BeforeParse> fields = new ArrayDeque<>();

    /** Fields that could not be put back. That does no harm unless the next instance shares them. */
    private Optional<BeforeParse> spoilt = Optional.empty();

    /** Each note is shown once, however often its cause is met. */
    Tries(Setup setup, Clock clock) {
        Set<String> shown = ConcurrentHashMap.newKeySet();
        this.setup = setup.copy().onNote(note -> {
            if (shown.add(note)) {
                setup.notes.accept(note);
            }
        });
        this.clock = clock;
        this.statics = BeforeParse.statics(setup.puzzle.type());
    }

    ParsedPuzzle parse(Optional<String> question) {
        statics.ifPresent(BeforeParse::putBack);
        Puzzle<Object> puzzle = setup.puzzle.newPuzzle();
        BeforeParse before = BeforeParse.fields(puzzle);
        if (spoilt.filter(before::differsFrom).isPresent()) {
            throw new PluginException(
                    "this needs a fresh instance of the puzzle, but its instances share something that has changed: make that in parse");
        }
        spoilt = Optional.empty();
        fields.push(before);
        return new ParsedPuzzle(puzzle, setup, question, Map.of(), clock, ways);
    }

    /** Makes all as it was before the first parse. No instance may be used after this. */
    void reset() {
        putBack();
        fields.clear();
    }

    private void putBack() {
        statics.ifPresent(BeforeParse::putBack);
        for (BeforeParse before : fields) {
            spoilt = before.putBack() ? spoilt : Optional.of(before);
        }
        if (spoilt.isEmpty()) {
            setup.puzzle.release();
        }
    }

    /** Takes all as it is now for the next parse: the program that calls rho has set it. */
    void acceptChanges() {
        fields.clear();
        statics = BeforeParse.statics(setup.puzzle.type());
    }

    /**
     * Does some work with instances from {@link #parse}.
     *
     * @param lookAround looks at them after a failure, whose cause may be a change that has not been seen yet
     * @param forget drops them
     */
    <T> T untilDone(Supplier<T> work, Runnable lookAround, Runnable forget) {
        while (true) {
            try {
                return lookingAfterAFailure(work, lookAround);
            } catch (StartOver lesson) {
                forget.run();
                learn(lesson);
            }
        }
    }

    private <T> T lookingAfterAFailure(Supplier<T> work, Runnable lookAround) {
        try {
            return work.get();
        } catch (StackOverflowError e) {
            // A ring or a long chain is too deep for the equals and hashCode of a record or a list.
            throw ways.isLive() ? e : StartOver.notAValue();
        } catch (RuntimeException e) {
            if (e.getCause() instanceof StartOver fromAnotherThread) {
                throw fromAnotherThread;
            } else if (!(e instanceof NoAnswerException || e instanceof InputException)) {
                lookAround.run();
            }
            throw e;
        }
    }

    private void learn(StartOver lesson) {
        putBack();
        Ways learnt = lesson.teach(ways); // It may run the puzzle.
        reset();
        if (learnt.equals(ways)) {
            throw new PluginException(String.valueOf(lesson.getMessage()));
        }
        ways = learnt;
    }
}
