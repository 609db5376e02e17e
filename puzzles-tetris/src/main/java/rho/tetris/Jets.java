package rho.tetris;

import java.util.Arrays;
import rho.spi.Input;

/** Reads the jets as pushes of -1 and 1. */
final class Jets {
    private Jets() {}

    static byte[] parse(Input input) {
        String text = input.text();
        byte[] pushes = new byte[text.length()];
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            int push = text.charAt(i) - '='; // It lies between < and >.
            if (push * push == 1) {
                pushes[count++] = (byte) push;
            } else if (!Character.isWhitespace(text.charAt(i))) {
                throw input.error(i, "expected a jet, < or >, found '" + Character.toString(text.codePointAt(i)) + "'");
            }
        }
        return Arrays.copyOf(pushes, shortestUnit(pushes, count));
    }

    /** The jets repeat for ever, so a pattern that is written twice is the same pattern. */
    private static int shortestUnit(byte[] pushes, int count) {
        int unit = count;
        for (int small = 1; small <= count / small; small++) {
            if (count % small == 0) {
                for (int length : new int[] {small, count / small}) {
                    if (length < unit && Arrays.equals(pushes, 0, count - length, pushes, length, count)) {
                        unit = length;
                    }
                }
            }
        }
        return unit;
    }
}
