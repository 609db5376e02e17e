package rho.internal.picture;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rho.grid.Grid;
import rho.spi.AxisDetector;

/**
 * Suggests steps for a puzzle whose two parts are its axes: those at which each axis is at one of its best.
 *
 * <p>Counting points is most of the work. The columns are scored from half of them, so that even a faint picture shows.
 * If they show just one, the rows have only to find that: they take as many points as a side has cells, and stop at a
 * step that scores far above those before it.
 */
final class AxisSteps {
    private static final int ALL_POINTS = Integer.MAX_VALUE;

    /** The rows stop at a score this many times as far above the lowest so far as the highest is. */
    private static final int FAR_ABOVE = 3;

    private static final int FEWEST_ROWS = 8;

    private final Frames<?> frames;
    private final AxisDetector detector;
    private final double[] columns;
    private final double[] rows;
    private final int points;

    AxisSteps(Frames<?> frames, AxisDetector detector, int across, int down) {
        this.frames = frames;
        this.detector = detector;
        this.columns = new double[across];
        this.rows = new double[down];
        this.points = sum(frames.at(BigInteger.ZERO).columnCounts(ALL_POINTS));
    }

    int points() {
        return points;
    }

    void scoreSomePoints() {
        int side = Math.max(columns.length, rows.length);
        int half = Math.max(side, (points + 1) / 2);
        Arrays.fill(rows, Double.NEGATIVE_INFINITY);
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        int rowsWanted = rows.length;
        for (int step = 0; step < Math.max(columns.length, rowsWanted); step++) {
            Grid frame = frames.at(BigInteger.valueOf(step));
            if (step < columns.length) {
                columns[step] = score(frame.columnCounts(half), frame);
            }
            if (step < rowsWanted) {
                rows[step] = score(frame.rowCounts(side), frame);
                if (step >= FEWEST_ROWS && rows[step] - lowest > FAR_ABOVE * (highest - lowest)) {
                    rowsWanted = step;
                }
                lowest = Math.min(lowest, rows[step]);
                highest = Math.max(highest, rows[step]);
            }
        }
    }

    void scoreAllPoints() {
        for (int step = 0; step < Math.max(columns.length, rows.length); step++) {
            Grid frame = frames.at(BigInteger.valueOf(step));
            if (step < columns.length) {
                columns[step] = score(frame.columnCounts(ALL_POINTS), frame);
            }
            if (step < rows.length) {
                rows[step] = score(frame.rowCounts(ALL_POINTS), frame);
            }
        }
    }

    private static int sum(int[] counts) {
        int sum = 0;
        for (int count : counts) {
            sum += count;
        }
        return sum;
    }

    private double score(int[] counts, Grid frame) {
        double score = detector.scoreAxis(counts, frame.wraps());
        return Double.isNaN(score) ? Double.NEGATIVE_INFINITY : score;
    }

    boolean columnsShowJustOne() {
        return showsJustOne(columns);
    }

    boolean rowsShowJustOne() {
        return showsJustOne(rows);
    }

    /** Whether the best step has a gap over the next, and the second and third have none. */
    private static boolean showsJustOne(double[] scores) {
        Baseline axis = Baseline.of(scores.clone());
        return axis.hasGap(axis.ranked(0), axis.ranked(1))
                && !axis.hasGap(axis.ranked(1), axis.ranked(2))
                && !axis.hasGap(axis.ranked(2), axis.ranked(3));
    }

    /** Joins so many of the best steps of each axis. Where the sides share a factor, some of them never meet. */
    List<BigInteger> joined(int perAxis) {
        List<BigInteger> steps = new ArrayList<>();
        List<Integer> bestRows = best(rows, perAxis);
        for (int column : best(columns, perAxis)) {
            for (int row : bestRows) {
                for (long step = column; step < (long) columns.length * rows.length; step += columns.length) {
                    if (step % rows.length == row) {
                        steps.add(BigInteger.valueOf(step));
                        break;
                    }
                }
            }
        }
        return steps;
    }

    private static List<Integer> best(double[] scores, int count) {
        double[] left = scores.clone();
        List<Integer> best = new ArrayList<>();
        while (best.size() < Math.min(count, left.length)) {
            int highest = 0;
            for (int step = 1; step < left.length; step++) {
                highest = left[step] > left[highest] ? step : highest;
            }
            left[highest] = Double.NEGATIVE_INFINITY;
            best.add(highest);
        }
        return best;
    }
}
