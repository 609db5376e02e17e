package rho.engine;

import java.util.Optional;
import java.util.function.Supplier;
import rho.internal.cycle.Guesses;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.internal.purity.Contents;

/** Tells the user of a guess, or of a state that explodes, while a step is out of reach. It never settles for one. */
final class GuessNotes implements FarSteps.Listener {
    /** After so many seconds, the rate is known well enough. */
    private static final double MEASURED = 0.3;

    private static final double SLOW = 0.02;
    private static final int EXPLODES_BY = 4096;

    /** Guessing may take so many seconds, and a third of the time beyond that. */
    private static final double FREE = 2;

    private static final double HOUR = 3600;

    private final ParsedPuzzle puzzle;
    private final Walk<Object> walk;
    private final Supplier<Guesses<Object>> guesses;
    private boolean warned;
    private boolean guessed;
    private double spent;
    private long size;

    GuessNotes(ParsedPuzzle puzzle, Walk<Object> walk, Supplier<Guesses<Object>> guesses, boolean wantsValue) {
        this.puzzle = puzzle;
        this.walk = walk;
        this.guesses = guesses;
        this.guessed = !wantsValue;
    }

    @Override
    public Optional<WithProof<Object>> afterStretch(FarSteps progress) {
        // A state that explodes may leave no time to measure. Looking at it pays only once a stretch is slow.
        if (!warned
                && progress.seconds() > SLOW
                && progress.limit() < Math.min(EXPLODES_BY, Laps.limit(progress.step()) / 2)
                && isWorthALook()) {
            Optional<String> warning = puzzle.plain.model().warning(walk);
            warning.ifPresent(puzzle.setup.notes);
            warned = warning.isPresent();
        }
        if (progress.seconds() >= MEASURED && progress.secondsToGo() >= Math.min(HOUR, puzzle.clock.secondsLeft())) {
            guess(progress);
        }
        return Optional.empty();
    }

    /** A live walk must go back for a look, so it gets one only when its state has doubled. */
    private boolean isWorthALook() {
        if (!walk.isLive()) {
            return true;
        }
        long before = size;
        size = Contents.size(walk.at(walk.walked()));
        return before > 0 && size > 2 * before;
    }

    private void guess(FarSteps progress) {
        for (long watch = 0; !guessed && watch < progress.nextLimit() && spent < FREE + progress.seconds() / 3; ) {
            double before = progress.seconds();
            watch = Math.min(
                    progress.nextLimit(), 2 * Math.max(watch, guesses.get().watched()) + 1);
            Optional<WithProof<Object>> guess = guesses.get().at(progress.step(), watch);
            guess.ifPresent(known -> puzzle.setup.guesses.accept(puzzle.answer(known, Optional.of(progress.step()))));
            guessed = guess.isPresent();
            spent += progress.seconds() - before;
        }
    }
}
