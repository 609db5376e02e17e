package rho.tetris;

import java.util.ArrayList;
import java.util.List;

/** The rules, cell by cell and with no shortcut. */
final class PlainTower {
    static final String STANDARD = "####\n\n.#.\n###\n.#.\n\n..#\n..#\n###\n\n#\n#\n#\n#\n\n##\n##";

    private final String jets;
    private final int width;
    private final List<List<int[]>> shapes = new ArrayList<>();
    private final List<boolean[]> rows = new ArrayList<>();
    private int rocks;
    private int jet;

    PlainTower(String jets, int width, String drawings) {
        this.jets = jets;
        this.width = width;
        for (String drawing : drawings.split("\n\n", -1)) {
            List<String> lines = drawing.lines().toList();
            List<int[]> cells = new ArrayList<>();
            for (int y = 0; y < lines.size(); y++) {
                for (int x = 0; x < lines.get(y).length(); x++) {
                    if (lines.get(y).charAt(x) == '#') {
                        cells.add(new int[] {x, lines.size() - 1 - y});
                    }
                }
            }
            shapes.add(cells);
        }
    }

    /** Steps on to a number of rocks, which must not go down. */
    int heightAt(long count) {
        while (rocks < count) {
            drop(shapes.get(rocks++ % shapes.size()));
        }
        return rows.size();
    }

    String top(int count) {
        List<String> lines = new ArrayList<>();
        for (int y = Math.max(rows.size(), count) - 1; lines.size() < count; y--) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < width; x++) {
                line.append(y < rows.size() && rows.get(y)[x] ? '#' : '.');
            }
            lines.add(line.toString());
        }
        return String.join("\n", lines);
    }

    private void drop(List<int[]> shape) {
        int x = 2;
        int y = rows.size() + 3;
        for (; ; y--) {
            int push = jets.charAt(jet) == '<' ? -1 : 1;
            jet = (jet + 1) % jets.length();
            x += fits(shape, x + push, y) ? push : 0;
            if (!fits(shape, x, y - 1)) {
                break;
            }
        }
        for (int[] cell : shape) {
            while (rows.size() <= y + cell[1]) {
                rows.add(new boolean[width]);
            }
            rows.get(y + cell[1])[x + cell[0]] = true;
        }
    }

    private boolean fits(List<int[]> shape, int left, int bottom) {
        for (int[] cell : shape) {
            int x = left + cell[0];
            int y = bottom + cell[1];
            if (x < 0 || x >= width || y < 0 || (y < rows.size() && rows.get(y)[x])) {
                return false;
            }
        }
        return true;
    }
}
