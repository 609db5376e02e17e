package rho.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rho.spi.Param;

/**
 * What a plugin declares. A text that it leaves out is empty.
 *
 * @param about what it is, in a line
 * @param input what a puzzle's input looks like
 * @param structure a puzzle's structure: plain, parts, drift, window, shuffle, jump, or model for any {@link rho.spi.Model}
 * @param params its parameters
 * @param questions the names of a puzzle's questions
 * @param examples a puzzle's bundled inputs
 * @param moves a puzzle's moves, in the order in which it declares them
 */
public record Description(
        String about,
        String input,
        String structure,
        List<Param<?>> params,
        List<String> questions,
        List<Example> examples,
        List<Move> moves) {
    /**
     * A bundled input.
     *
     * @param name its name
     * @param text the input itself
     * @param settings the parameters that it needs
     * @param answers its known answers, by question
     * @param values its known values, by step
     */
    public record Example(
            String name,
            String text,
            Map<String, String> settings,
            Map<String, String> answers,
            Map<BigInteger, String> values) {}

    /**
     * A move that a puzzle declares.
     *
     * @param name its name
     * @param key its key, as a browser's {@code KeyboardEvent.key} names it; empty for the move that happens by itself
     */
    public record Move(String name, Optional<String> key) {}
}
