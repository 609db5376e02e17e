package rho.internal.check;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import rho.internal.cycle.Budget;
import rho.internal.cycle.Claims;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.model.PlainSteps;
import rho.internal.purity.CannotCopy;
import rho.internal.purity.HiddenState;
import rho.internal.purity.Mistakes;
import rho.spi.Evidence;
import rho.spi.Problem;

/**
 * The checks that every result of a run passes. If the puzzle keeps state outside its state, and a replay shows that
 * this matters, the plugin has failed. If not, it may be a mere cache: the answer stands, but nothing is proved.
 */
public final class RunChecks<S> {
    /** Each of the first results is followed by a look, and later ones ever more seldom. */
    private static final int CLOSELY_WATCHED = 16;

    private static final int SMALL = 4096;

    /** The work of the replay that looks whether a change outside the state matters. */
    private static final long WORK_ON_A_CHANGE = 1 << 20;

    private final PlainSteps<S> plain;
    private final HiddenState hidden;
    private final Consumer<String> notes;
    private long results;
    private long replayed = -1;
    private boolean matters;

    public RunChecks(PlainSteps<S> plain, HiddenState hidden, Consumer<String> notes) {
        this.plain = plain;
        this.hidden = hidden;
        this.notes = notes;
    }

    /** Whether nothing has changed since the puzzle parsed its input. */
    public boolean isIntact() {
        hidden.look();
        return !hidden.hasChanged();
    }

    public boolean hasSeenAChange() {
        return hidden.hasChanged();
    }

    /** Whether a static, or what the puzzle was given, has changed since the last result. Large ones are left to the looks that follow a result. */
    public boolean wasChangedFromOutside() {
        return hidden.size() <= SMALL && !hidden.hasChanged() && hidden.hasASharedThingChanged();
    }

    /** Ends a call, so that what it has changed is not later taken for a change from outside. */
    public void lookBeforeLeaving() {
        if (hidden.wasGivenThings() && hidden.size() <= SMALL) {
            hidden.look();
        }
    }

    /** Parses another instance, which must not overwrite rules that this one keeps in a static. */
    public <T> T refusingChangeBy(Supplier<T> parse) {
        boolean watch = hidden.hasStatics() && isIntact();
        T other = parse.get();
        if (watch && !isIntact()) {
            throw Mistakes.failure(new Problem(
                    hidden.culprit() + " is static, so run.with has changed it for both runs",
                    "make it a field of the instance"));
        }
        return other;
    }

    /**
     * Compares the run with plain steps, if a result about the steps up to {@code last} rests on a window's depths or
     * on the word that a field is transient. Returns whether it does. The reading is what the result takes from a state.
     */
    public boolean testClaims(ProofNode proof, Orbit<S> orbit, long last, Function<S, ?> reading) {
        List<String> marked = hidden.transientFields();
        if (marked.isEmpty() && !proof.restsOnAWindow()) {
            return false;
        }
        if (changeMatters(
                new Replay<>(plain, orbit, marked.isEmpty() ? reading : plain::valueOrFailure),
                last,
                Claims.TESTED.budget())) {
            hidden.look();
            throw Mistakes.failure(hidden.mistake()
                    .orElseGet(
                            () -> marked.isEmpty() ? Mistakes.windowTooShallow() : Mistakes.transientMatters(marked)));
        }
        return true;
    }

    /** A question may read what the steps change. Then it gives another answer once they have been run again. */
    public void refuseAnswerThatShifts(Orbit<S> orbit, long last, BooleanSupplier answersAlike) {
        if (!hidden.isInDoubt()) {
            return;
        }
        HiddenState sinceAnswer = hidden.anew();
        matters = changeMatters(new Replay<>(plain, orbit, plain::valueOrFailure), last, new Budget(WORK_ON_A_CHANGE));
        sinceAnswer.look();
        if (matters || (sinceAnswer.isInDoubt() && !answersAlike.getAsBoolean())) {
            matters = true;
            throw Mistakes.failure(hidden.mistake().orElseThrow());
        }
    }

    /** As {@link #vet}, for a proof after which nothing may go unseen. */
    public ProofNode vetLast(ProofNode proof, Orbit<S> orbit, long last) {
        hidden.look();
        return vet(proof, orbit, last);
    }

    /** Returns a proof about the steps up to {@code last}, weakened as far as it must be. */
    public ProofNode vet(ProofNode proof, Orbit<S> orbit, long last) {
        if (++results <= CLOSELY_WATCHED || Long.bitCount(results) == 1) {
            hidden.look();
        }
        return hidden.isInDoubt() ? weakened(proof, orbit, last) : proof;
    }

    private synchronized ProofNode weakened(ProofNode proof, Orbit<S> orbit, long last) {
        if (!matters && (replayed < 0 || last / 2 > replayed)) {
            matters = changeMatters(
                    new Replay<>(plain, orbit, plain::valueOrFailure), last, new Budget(WORK_ON_A_CHANGE));
            if (!matters && replayed < 0) {
                notes.accept(hidden.doubt() + ", so nothing is proved; if it affects no result, mark it transient");
            }
            replayed = last;
        }
        if (matters) {
            throw Mistakes.failure(hidden.mistake().orElseThrow());
        }
        return proof.evidence() != Evidence.PROVED
                ? proof
                : proof.and(ProofNode.assumption(hidden.doubt() + ", but affects no result"));
    }

    private boolean changeMatters(Replay<S> replay, long last, Budget budget) {
        try {
            return replay.showsAChange(last, budget);
        } catch (CannotCopy e) {
            return hidden.hasChanged();
        }
    }
}
