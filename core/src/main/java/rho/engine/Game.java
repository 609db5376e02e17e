package rho.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.grid.Grid;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Laps;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.WithProof;
import rho.internal.purity.Keeper;
import rho.internal.purity.Kept;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Snapshot;
import rho.internal.purity.StartOver;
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

    private static final int CLOSELY_WATCHED = 16;

    private final ParsedPuzzle puzzle;
    private final BigInteger step;

    private final List<String> made = new ArrayList<>();
    private final Map<String, Integer> timesMade = new HashMap<>();

    /** States by the number of moves before them. */
    private final TreeMap<Integer, Kept<Object>> kept = new TreeMap<>();

    /** What the first state rests on. */
    private ProofNode start = ProofNode.steps(BigInteger.ZERO);

    Game(ParsedPuzzle puzzle, BigInteger step) {
        this.puzzle = puzzle;
        this.step = step;
    }

    boolean startsAt(ParsedPuzzle instance, BigInteger first) {
        return puzzle.equals(instance) && step.equals(first);
    }

    Answer value(List<String> moves) {
        return puzzle.answer(read(moves, state -> puzzle.keeper.copy(puzzle.value(state))), Optional.empty());
    }

    Grid frame(List<String> moves) {
        puzzle.requireFrames();
        return read(moves, puzzle::frame).value();
    }

    private <T> WithProof<T> read(List<String> moves, Function<Object, T> reader) {
        int count = moves.size();
        ProofNode played = ProofNode.of(
                Argument.MOVES,
                Evidence.SIMULATED,
                working ->
                        working.line((count == 1 ? "1 move was" : count + " moves were") + " made from step " + step));
        try (CheckedOrbit run = puzzle.orbits.lease()) {
            T reading = reader.apply(after(moves, run));
            return new WithProof<>(reading, puzzle.checks.vetLast(played.and(start), run.orbit, Laps.limit(step)));
        }
    }

    private Object after(List<String> moves, CheckedOrbit run) {
        int shared = 0;
        while (shared < Math.min(made.size(), moves.size()) && made.get(shared).equals(moves.get(shared))) {
            shared++;
        }
        moves.subList(shared, moves.size()).forEach(puzzle.declared::ruleOf); // Refuses a name before any work is done.
        if (kept.isEmpty()) {
            kept.put(0, first(run));
        }
        kept.tailMap(shared, false).clear();
        made.subList(kept.lastKey(), made.size()).clear();
        puzzle.keeper.turns().giveTo(null);
        Object state = kept.lastEntry().getValue().restore();
        while (made.size() < moves.size()) {
            puzzle.clock.tick();
            String move = moves.get(made.size());
            state = hasHalted(state) ? state : checked(move, state);
            made.add(move);
            if (isWorthKeeping(made.size(), moves.size())) {
                kept.put(made.size(), puzzle.keeper.keep(state));
            }
        }
        kept.keySet().removeIf(earlier -> !isWorthKeeping(earlier, moves.size()));
        return state;
    }

    private static boolean isWorthKeeping(int moves, int latest) {
        return moves == 0 || (latest - moves) / 2 <= Integer.lowestOneBit(moves);
    }

    private boolean hasHalted(Object state) {
        return puzzle.declared.isHalted().filter(test -> test.test(state)).isPresent();
    }

    /** Makes a move. Ever more seldom, it makes it twice, to see that it depends on nothing else. */
    private Object checked(String move, Object before) {
        UnaryOperator<Object> rule =
                state -> Mistakes.refuseNull(puzzle.declared.ruleOf(move).apply(state), "the move " + move);
        Keeper keeper = puzzle.keeper;
        int times = timesMade.merge(move, 1, Integer::sum);
        boolean isTested = times <= CLOSELY_WATCHED || Integer.bitCount(times) == 1;
        Snapshot contents = isTested && !keeper.isLive() ? Snapshot.ofState(before) : new Snapshot();
        Kept<Object> again = isTested ? keeper.keep(before) : null;
        Object next = rule.apply(before);
        if (contents.hasChanged()) {
            throw StartOver.notAValue();
        } else if (again == null) {
            return next;
        }
        puzzle.hidden.look();
        Object once = keeper.hasFields() ? keeper.copy(next) : next;
        Object twice = rule.apply(again.restore());
        if (!puzzle.plain.model().agrees(once, twice)) {
            throw Mistakes.failure(new Problem(
                    "the move " + move + " is not deterministic",
                    Mistakes.notDeterministic(0).mend()));
        }
        return twice;
    }

    /** A window vouches for the rows that the steps read, and moves may read more. */
    private Kept<Object> first(CheckedOrbit run) {
        if (step.signum() < 0) {
            throw new InputException("a step cannot be negative: " + step);
        }
        WithProof<Kept<Object>> first = run.state(step, WORTH_WALKING, puzzle.keeper::keep);
        start = first.proof().restsOnAWindow()
                ? first.proof()
                        .and(ProofNode.assumption(
                                "the moves read only the part of step " + step + " that its lap repeats"))
                : first.proof();
        return first.value();
    }
}
