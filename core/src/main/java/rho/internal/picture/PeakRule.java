package rho.internal.picture;

import java.math.BigInteger;
import rho.grid.Grid;

/**
 * Decides whether the peak of points on an endless plane is a picture. Any points have a tightest frame, and the frames
 * beside it score almost as high, so scores cannot tell. The points themselves must be more than chance.
 */
final class PeakRule {
    /** In so many steps, points of different speeds have left each other far behind. */
    private static final BigInteger LATER = BigInteger.valueOf(64);

    private PeakRule() {}

    static boolean isPicture(Frames<?> frames, BigInteger step) {
        Grid peak = frames.at(step);
        if (isCompact(peak) && hasGathered(frames.at(BigInteger.ZERO), peak, step)) {
            return true;
        }
        return (isSolid(peak) || touchesBeyondChance(peak)) && hasFallenApart(frames.at(step.add(LATER)));
    }

    /** A pattern that only grows is tightest at its start, but its cells go on touching. Those of a picture part. */
    private static boolean hasFallenApart(Grid later) {
        return 2 * later.touching() < later.count();
    }

    private static boolean isSolid(Grid frame) {
        return frame.count() > 0 && frame.count(frame.background()) == 0;
    }

    /** A drawing has a cell for each of its columns and rows. A cloud with fewer is mostly blank lines. */
    private static boolean isCompact(Grid frame) {
        return (long) frame.width() + frame.height() <= 2L * frame.count();
    }

    /** Whether points as widespread as at the start would hardly fall into so small a box at any step so far. */
    private static boolean hasGathered(Grid start, Grid peak, BigInteger step) {
        int points = peak.count();
        double chance =
                chanceWithin(points, peak.width(), start.width()) * chanceWithin(points, peak.height(), start.height());
        return chance * (step.doubleValue() + 1) < Baseline.CHANCE;
    }

    /** For points along a side to lie within a span, one is the first and all the others are in the span after it. */
    private static double chanceWithin(int points, double span, double side) {
        return Math.min(1, points * Math.pow(span / side, points - 1));
    }

    /** Whether more cells touch, at a side or else at a corner, than would if they lay anywhere in their box. */
    private static boolean touchesBeyondChance(Grid frame) {
        double width = frame.width();
        double height = frame.height();
        double cells = frame.count();
        double bothOccupied = cells * (cells - 1) / (width * height * (width * height - 1));
        double sides = (width - 1) * height + width * (height - 1);
        double corners = 2 * (width - 1) * (height - 1);
        double chance = Math.min(
                chanceOfAtLeast(pairs(frame, 1, 0) + pairs(frame, 0, 1), sides * bothOccupied),
                chanceOfAtLeast(pairs(frame, 1, 1) + pairs(frame, -1, 1), corners * bothOccupied));
        return 2 * chance < Baseline.CHANCE;
    }

    private static int pairs(Grid frame, int dx, int dy) {
        int[] pairs = {0};
        frame.forEach((x, y, tile) -> pairs[0] += frame.occupied(x + dx, y + dy) ? 1 : 0);
        return pairs[0];
    }

    /**
     * Chernoff's bound for a Poisson count. One is taken off the count, since among very thin points a single pair is
     * rare and still draws nothing.
     */
    private static double chanceOfAtLeast(int count, double expected) {
        double beyond = count - 1;
        return beyond > expected ? Math.exp(beyond - expected - beyond * Math.log(beyond / expected)) : 1;
    }
}
