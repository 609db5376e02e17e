package rho.spi;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What a puzzle says about itself. Only rho implements this and its nested interfaces, which may gain methods.
 *
 * @param <S> the puzzle's state
 */
public interface Spec<S> {
    /** Says in a line what the puzzle is. */
    void about(String summary);

    /** Says what the input looks like. */
    void input(String format);

    /** Declares a parameter, which {@link Input#get} and {@link Run#get} then read. */
    void param(Param<?> param);

    /**
     * Declares when the puzzle has halted. From then on its state stays as it is, and the rules are not called. Any step may
     * be the last, so a model's shortcut is not taken.
     */
    void halts(Predicate<? super S> isHalted);

    /** Declares a question. Its answer is printed through {@code toString}. */
    Question question(String name, Function<Run<S>, ?> answer);

    /**
     * Declares a move that a person may make in place of the steps. Like a step, the rule may change the state.
     * If the move is not possible, it returns the state.
     *
     * @param key the key that makes the move, as a browser's {@code KeyboardEvent.key} names it: {@code "ArrowLeft"},
     *     {@code "a"} or {@code " "}
     */
    void move(String name, String key, UnaryOperator<S> rule);

    /** Declares the one move that happens by itself, at the player's speed, while a person makes the others. */
    void automaticMove(String name, UnaryOperator<S> rule);

    /** Bundles an input under the name {@code example}. */
    default Example example(String text) {
        return example("example", text);
    }

    /** Bundles an input. The first one is the default. */
    Example example(String name, String text);

    /** A declared question. */
    interface Question {
        /** Sets a parameter for this question, whatever the user set. The input is then parsed again for it. */
        Question with(Param<?> param, String value);
    }

    /** A bundled input, with the answers that are known for it. */
    interface Example {
        /** Sets a parameter for this example, unless the user sets it. */
        Example with(Param<?> param, String value);

        /** Records the answer to a question, which is compared as text. */
        Example answer(String question, Object expected);

        /** Records the value at a step, which is compared as text. */
        Example value(long step, Object expected);
    }
}
