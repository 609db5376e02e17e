package rho.tetris;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import rho.spi.Input;

/** Reads the jets, a byte each. */
final class Jets {
    private Jets() {}

    static byte[] parse(Input input) {
        String text = input.text();
        byte[] jets = text.getBytes(StandardCharsets.ISO_8859_1);
        int count = 0;
        while (count < jets.length && isJet(jets[count])) {
            count++;
        }
        for (int i = count; i < jets.length; i++) {
            if (isJet(jets[i])) {
                jets[count++] = jets[i];
            } else if (!Character.isWhitespace(text.charAt(i))) {
                throw input.error(i, "expected a jet, < or >, found '" + Character.toString(text.codePointAt(i)) + "'");
            }
        }
        return Arrays.copyOf(jets, shortestUnit(jets, count));
    }

    /** The two differ in one bit. */
    private static boolean isJet(byte character) {
        return (character | ('<' ^ '>')) == '>';
    }

    /** -1 for left and 1 for right: the equals sign lies between the two. */
    static int push(byte jet) {
        return jet - '=';
    }

    /** The jets repeat for ever, so a pattern that is written twice is the same pattern. */
    private static int shortestUnit(byte[] jets, int count) {
        int unit = count;
        for (int small = 1; small <= count / small; small++) {
            if (count % small == 0) {
                for (int length : new int[] {small, count / small}) {
                    if (length < unit && Arrays.equals(jets, 0, count - length, jets, length, count)) {
                        unit = length;
                    }
                }
            }
        }
        return unit;
    }
}
