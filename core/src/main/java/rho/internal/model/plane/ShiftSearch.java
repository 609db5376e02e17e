package rho.internal.model.plane;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import rho.grid.CellRule;
import rho.grid.Plane;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Clock;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Loop;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Trail;
import rho.spi.Evidence;
import rho.spi.Lap;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;

/**
 * Finds the loop of a plane up to a shift. A rule is the same in every place, so a pattern that comes back somewhere else
 * does so for ever. The search walks the shapes: the pattern at each step, moved to 0,0.
 *
 * <p>In between it jumps ever further ahead. No side grows by more than two cells a step, so a pattern that gets very
 * large cannot be in a loop of shapes that closed early. That ends the search for a gun or a puffer.
 */
final class ShiftSearch {
    /** No search could walk this far, so to rule out a loop within so many steps loses no answer. */
    private static final BigInteger OUT_OF_REACH = BigInteger.TEN.pow(12);

    /** A pattern that is still small after 2^this steps may as well be in a long loop. */
    private static final int FURTHEST_POWER = 80;

    private static final int FIRST_STRETCH = 16;

    private final CellRule rule;
    private final Clock clock;
    private final Trail<Plane> shapes;
    private final LapSearch search;
    private final BigInteger largestInALoop;

    /** The pattern after 2^power steps, and its count after half as many. */
    private Plane ahead;

    private int power = -1;
    private BigInteger countBefore = BigInteger.ZERO;

    /** How much more work the walk has done than the jumps, in checks of the time. */
    private long credit;

    ShiftSearch(CellRule rule, Plane first, RunContext context) {
        this.rule = rule;
        this.clock = context.clock();
        this.ahead = first;
        this.shapes = context.trail(shape(first), this::nextShape, shape -> shape);
        this.search = context.search(shapes);
        this.largestInALoop = side(first).add(OUT_OF_REACH.shiftLeft(1));
    }

    private Plane nextShape(Plane shape) {
        return shape(rule.advance(shape, BigInteger.ONE, () -> worked(1)));
    }

    private void worked(int forTheWalk) {
        credit += forTheWalk;
        clock.check();
    }

    private static Plane shape(Plane plane) {
        Plane.Bounds bounds = plane.bounds();
        return plane.moved(bounds.left().negate(), bounds.top().negate());
    }

    private static BigInteger side(Plane plane) {
        Plane.Bounds bounds = plane.bounds();
        return bounds.width().max(bounds.height());
    }

    /** Searches until there is a loop, or a proof that none is within reach, or no more time. */
    Loop loop() {
        try {
            return searchAndJump();
        } catch (OutOfTimeException timeout) {
            if (power < 1) {
                throw timeout;
            }
            throw new OutOfTimeException(timeout.reason()
                    + ": found no loop, not even with a shift\n  its population is observed " + trend());
        }
    }

    private Loop searchAndJump() {
        for (long limit = FIRST_STRETCH; ; limit *= 2) {
            Optional<Lap> lap = search.within(limit);
            if (lap.isPresent()) {
                return loop(lap.get());
            }
            while (credit > 0 && power < FURTHEST_POWER) {
                jump();
            }
        }
    }

    private Loop loop(Lap lap) {
        Plane.Bounds end = rule.advance(shapes.at(lap.start()), BigInteger.valueOf(lap.period()), clock::check)
                .bounds();
        boolean stays = end.left().signum() == 0 && end.top().signum() == 0;
        return Loop.of(
                lap,
                BigInteger.ZERO,
                new ProofNode(
                        stays ? Argument.LAP : Argument.SHIFT,
                        Evidence.PROVED,
                        stays,
                        working -> {
                            Loop.explainMatch(working, lap, stays ? "state" : "pattern");
                            if (!stays) {
                                working.figure("dx", end.left())
                                        .figure("dy", end.top())
                                        .line(
                                                "it has moved by " + end.left() + "," + end.top()
                                                        + ", and the rule is the same in every place, so each lap moves it as far");
                            }
                        },
                        List.of()));
    }

    private void jump() {
        BigInteger count = ahead.count();
        ahead = rule.advance(ahead, BigInteger.ONE.shiftLeft(Math.max(0, power)), () -> worked(-1));
        countBefore = count;
        power++;
        if (side(ahead).compareTo(largestInALoop) > 0) {
            throw new NoAnswerException(
                    "found no loop, not even with a shift, and there is none within 10^12 steps: the"
                            + " pattern spreads out too far\n  its population is observed " + trend(),
                    Remedy.WATCH_VALUES);
        }
    }

    /** Goes by what the last doubling of the steps did. */
    private String trend() {
        BigInteger count = ahead.count();
        double doublings = Math.log(count.doubleValue() / countBefore.doubleValue()) / Math.log(2);
        double perStep = count.subtract(countBefore).doubleValue() / Math.pow(2, power - 1);
        String last = count + " at step 2^" + power;
        if (Math.abs(doublings - 1) < 0.01) {
            return String.format(Locale.ROOT, "to grow by about %.4g cells a step, to %s", perStep, last);
        } else if (Math.abs(doublings - 2) < 0.01) {
            return "to grow with the square of the steps, to " + last;
        }
        return "to be " + countBefore + " at step 2^" + (power - 1) + ", and " + last;
    }
}
