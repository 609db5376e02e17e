package rho.testing;

import java.util.ArrayList;
import java.util.List;

/** Pictures for a swarm to draw, around the origin. */
public enum Shape {
    TREE,
    DISC,
    RING,
    OUTLINE,
    THIN_CROSS,
    ACROSS_THE_EDGE,
    NOISE;

    /** The largest drawing that takes at most so many cells, and fits in nine tenths of a side. */
    List<int[]> cells(int most, int side) {
        List<int[]> cells = List.of();
        for (int radius = 2; radius <= side * 9 / 20 && this != NOISE; radius++) {
            List<int[]> larger = draw(radius);
            if (larger.size() > most) {
                break;
            }
            cells = larger;
        }
        return cells;
    }

    private List<int[]> draw(int radius) {
        List<int[]> cells = new ArrayList<>();
        for (int y = -radius; y <= radius; y++) {
            for (int x = -radius; x <= radius; x++) {
                if (covers(Math.abs(x), y, radius)) {
                    cells.add(new int[] {x, y});
                }
            }
        }
        return cells;
    }

    private boolean covers(int x, int y, int radius) {
        double distance = Math.sqrt(x * x + y * y);
        boolean border = Math.max(x, Math.abs(y)) == radius;
        int down = y + radius - 3;
        return switch (this) {
            case TREE ->
                border || (down >= 0 && y < radius - 2 && (y >= radius - 5 ? x <= 1 : x <= down % 5 + down / 5 * 2));
            case DISC, ACROSS_THE_EDGE -> distance <= radius;
            case RING -> distance <= radius && distance > radius - 2;
            case OUTLINE -> border;
            case THIN_CROSS -> x == Math.abs(y);
            case NOISE -> false;
        };
    }
}
