package rho.internal.load;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The instructions of one method, where they lie in their class file. */
final class Code {
    private static final int INCREMENT = 0x84;
    private static final int TABLE_SWITCH = 0xAA;
    private static final int LOOKUP_SWITCH = 0xAB;
    private static final int INVOKE_VIRTUAL = 0xB6;
    private static final int INVOKE_STATIC = 0xB8;
    private static final int WIDE = 0xC4;

    /** By opcode, in rows of 32, how many bytes an instruction takes; 0 where that varies. */
    private static final String LENGTHS = "11111111111111112323322222111111"
            + "11111111111111111111112222211111"
            + "11111111111111111111111111111111"
            + "11111111111111111111111111111111"
            + "11113111111111111111111113333333"
            + "33333333320011111133333335532311"
            + "3311043355";

    private final ByteBuffer instructions;

    private Code(ByteBuffer instructions) {
        this.instructions = instructions;
    }

    /** Takes what follows a class file's constants, and the texts among them. */
    static List<Code> of(ByteBuffer rest, IntFunction<String> texts) {
        List<Code> codes = new ArrayList<>();
        int at = 8 + 2 * rest.getChar(6); // Past the flags, the class, its superclass and its interfaces.
        for (int table = 0; table < 2; table++) { // The fields, and then the methods.
            int members = rest.getChar(at);
            at += 2;
            for (int member = 0; member < members; member++) {
                int attributes = rest.getChar(at + 6);
                at += 8;
                for (int attribute = 0; attribute < attributes; attribute++) {
                    if (texts.apply(rest.getChar(at)).equals("Code")) {
                        codes.add(new Code(rest.slice(at + 14, rest.getInt(at + 10))));
                    }
                    at += 6 + rest.getInt(at + 2);
                }
            }
        }
        return codes;
    }

    void makeCallsStatic(int method) {
        for (int at = 0; at < instructions.limit(); at = next(at)) {
            if (opcode(at) == INVOKE_VIRTUAL && instructions.getChar(at + 1) == method) {
                instructions.put(at, (byte) INVOKE_STATIC);
            }
        }
    }

    private int next(int at) {
        int table = (at + 4) & ~3; // A switch's table starts at a multiple of four.
        return switch (opcode(at)) {
            case TABLE_SWITCH -> table + 16 + 4 * (instructions.getInt(table + 8) - instructions.getInt(table + 4));
            case LOOKUP_SWITCH -> table + 8 + 8 * instructions.getInt(table + 4);
            case WIDE -> at + (opcode(at + 1) == INCREMENT ? 6 : 4);
            default -> at + LENGTHS.charAt(opcode(at)) - '0';
        };
    }

    private int opcode(int at) {
        return Byte.toUnsignedInt(instructions.get(at));
    }
}
