package rho.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Laps;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.WithProof;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Snapshot;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.Problem;

/**
 * The state at one step, and then a person's moves. The latest list of moves is remembered, so a list that adds to it
 * costs only the new moves. To undo, it goes back to a kept state. Those lie ever further apart, so they are few:
 *
 * <pre>
 * step o . . . . . . . o . . . o . o o o latest move
 * </pre>
 */
final class Game {
    /** Up to this step, a state that a shortcut gives only in part is reached by plain steps instead. */
    private static final long WORTH_WALKING = 100_000;

    private final ParsedPuzzle puzzle;
    private final BigInteger step;

    private final List<String> made = new ArrayList<>();
    private final Map<String, Integer> timesMade = new HashMap<>();

    /** States by the number of moves before them. One that is changed in place is not kept. */
    private final TreeMap<Integer, Object> kept = new TreeMap<>();

    /** The state after the moves that are made, and what its step rests on. */
    private @Nullable Object state;

    private ProofNode start = ProofNode.steps(BigInteger.ZERO);
    private boolean hasChangedAKeptState;

    Game(ParsedPuzzle puzzle, BigInteger step) {
        this.puzzle = puzzle;
        this.step = step;
    }

    boolean startsAt(ParsedPuzzle instance, BigInteger first) {
        return puzzle.equals(instance) && step.equals(first);
    }

    /** Whether a move has changed its argument, which the run may also hold. */
    boolean hasChangedAKeptState() {
        return hasChangedAKeptState;
    }

    Answer value(List<String> moves) {
        Object reached = after(moves);
        Object value = puzzle.value(reached);
        if (puzzle.plain.model().changesItsState() && Snapshot.ofState(value).canChange()) {
            // The value may be a view of the state, so the game goes on with a copy, or starts again.
            state = puzzle.plain.model().copy(reached).orElse(null);
        }
        return puzzle.answer(new WithProof<>(value, proof(moves.size())), Optional.empty());
    }

    Grid frame(List<String> moves) {
        puzzle.requireFrames();
        Grid frame = puzzle.frame(after(moves));
        proof(moves.size()); // For its checks.
        return frame;
    }

    private ProofNode proof(int moves) {
        ProofNode played = ProofNode.of(
                Argument.MOVES,
                Evidence.SIMULATED,
                working ->
                        working.line((moves == 1 ? "1 move was" : moves + " moves were") + " made from step " + step));
        try (CheckedOrbit run = puzzle.orbits.lease()) {
            return puzzle.checks.vet(played.and(start), run.orbit, Laps.limit(step));
        }
    }

    private Object after(List<String> moves) {
        int shared = 0;
        while (shared < Math.min(made.size(), moves.size()) && made.get(shared).equals(moves.get(shared))) {
            shared++;
        }
        moves.subList(shared, moves.size()).forEach(puzzle.declared::ruleOf); // Refuses a name before any work is done.
        if (state == null || shared < made.size()) {
            goBackTo(shared);
        }
        while (made.size() < moves.size()) {
            puzzle.clock.tick();
            make(moves.get(made.size()));
        }
        return Objects.requireNonNull(state);
    }

    private void goBackTo(int moves) {
        state = null;
        kept.tailMap(moves, false).clear();
        made.subList(kept.isEmpty() ? 0 : kept.lastKey(), made.size()).clear();
        reach(kept.isEmpty() ? first() : kept.lastEntry().getValue());
    }

    private void make(String move) {
        Object before = Objects.requireNonNull(state);
        state = null; // A move that throws may leave it half changed.
        Object next =
                puzzle.declared.isHalted().filter(test -> test.test(before)).isPresent()
                        ? before
                        : checked(move, before);
        made.add(move);
        reach(next);
    }

    private void reach(Object next) {
        state = next;
        if (!puzzle.plain.model().changesItsState()) {
            int now = made.size();
            kept.put(now, next);
            kept.keySet().removeIf(moves -> moves > 0 && (now - moves) / 2 > Integer.lowestOneBit(moves));
        }
    }

    /** Makes a move. Ever more seldom, it also sees that the move is a function that leaves its argument alone. */
    private Object checked(String move, Object before) {
        UnaryOperator<Object> rule =
                state -> Mistakes.refuseNull(puzzle.declared.ruleOf(move).apply(state), "the move " + move);
        if (puzzle.plain.model().changesItsState() || Integer.bitCount(timesMade.merge(move, 1, Integer::sum)) > 1) {
            return rule.apply(before);
        }
        Snapshot contents = Snapshot.ofState(before);
        Object next = rule.apply(before);
        if (contents.hasChanged()) {
            hasChangedAKeptState = true;
            throw Mistakes.failure(new Problem(
                    "the move " + move + " changed its argument", "copy all that changes, and change the copy"));
        }
        if (!puzzle.plain.model().agrees(next, rule.apply(before))) {
            throw Mistakes.failure(new Problem(
                    "the move " + move + " is not deterministic",
                    "move all that changes into the state, and use no clock or unseeded random numbers"));
        }
        return next;
    }

    /** A window vouches for the rows that the steps read, and moves may read more. */
    private Object first() {
        if (step.signum() < 0) {
            throw new InputException("a step cannot be negative: " + step);
        }
        try (CheckedOrbit run = puzzle.orbits.lease()) {
            WithProof<Object> first = run.state(step, WORTH_WALKING);
            start = first.proof().restsOnAWindow()
                    ? first.proof()
                            .and(ProofNode.assumption(
                                    "the moves read only the part of step " + step + " that its lap repeats"))
                    : first.proof();
            return first.value();
        }
    }
}
