package rho.tetris;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import rho.spi.Input;

/** The pattern of jets, which repeats for ever. */
final class Jets {
    /** The pattern's characters, and its first two again so that any three can be read in a row. */
    private final byte[] pattern;

    private final int length;

    private Jets(byte[] jets, int length) {
        this.length = length;
        this.pattern = Arrays.copyOf(jets, length + 2);
        pattern[length] = pattern[0];
        pattern[length + 1] = pattern[1];
    }

    /** -1 for left and 1 for right: the equals sign lies between the two. */
    int push(int jet) {
        return pattern[jet] - '=';
    }

    /** Three jets as bits, the first lowest, with 1 for right. */
    int three(int jet) {
        return (pattern[jet] & 2) >> 1 | (pattern[jet + 1] & 2) | (pattern[jet + 2] & 2) << 1;
    }

    int after(int jet, int count) {
        return jet + count < length ? jet + count : (jet + count) % length;
    }

    static Jets parse(Input input) {
        String text = input.text();
        byte[] jets = text.getBytes(StandardCharsets.ISO_8859_1);
        int count = 0;
        while (count < jets.length && isJet(jets[count])) {
            count++;
        }
        for (int i = count; i < text.length(); i++) {
            if (isJet(jets[i])) {
                jets[count++] = jets[i];
            } else if (!Character.isWhitespace(text.charAt(i))) {
                throw input.error(i, "expected a jet, < or >, found '" + Character.toString(text.codePointAt(i)) + "'");
            }
        }
        return new Jets(jets, shortestUnit(jets, count));
    }

    /** The two differ in one bit. */
    private static boolean isJet(byte character) {
        return (character | ('<' ^ '>')) == '>';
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
