package rho.slide;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;

/** The rules with no shortcut: a tile moves one cell whenever it can, until none does. */
final class PlainBoard {
    private PlainBoard() {}

    static String random(int width, int height, String tiles, long seed) {
        Random random = new Random(seed);
        StringBuilder board = new StringBuilder();
        for (int cell = 0; cell < width * height; cell++) {
            board.append(cell > 0 && cell % width == 0 ? "\n" : "")
                    .append(tiles.charAt(random.nextInt(tiles.length())));
        }
        return board.toString();
    }

    static String tilt(String board, char direction, char empty) {
        char[][] rows = board.lines().map(String::toCharArray).toArray(char[][]::new);
        int dx = direction == 'L' ? -1 : direction == 'R' ? 1 : 0;
        int dy = direction == 'U' ? -1 : direction == 'D' ? 1 : 0;
        for (boolean moved = true; moved; ) {
            moved = false;
            for (int y = Math.max(0, -dy); y < rows.length - Math.max(0, dy); y++) {
                for (int x = Math.max(0, -dx); x < rows[y].length - Math.max(0, dx); x++) {
                    if (rows[y][x] != empty && rows[y][x] != '#' && rows[y + dy][x + dx] == empty) {
                        rows[y + dy][x + dx] = rows[y][x];
                        rows[y][x] = empty;
                        moved = true;
                    }
                }
            }
        }
        return Arrays.stream(rows).map(String::new).collect(Collectors.joining("\n"));
    }
}
