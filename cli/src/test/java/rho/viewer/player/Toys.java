package rho.viewer.player;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.grid.Grid;
import rho.spi.Input;
import rho.spi.Puzzle;
import rho.spi.Spec;

/** Small puzzles for the player to show. */
public final class Toys {
    private Toys() {}

    private record Toy<S>(S first, UnaryOperator<S> rule, Function<S, Optional<Grid>> picture) implements Puzzle<S> {
        @Override
        public S parse(Input input) {
            return first;
        }

        @Override
        public S step(S state) {
            return rule.apply(state);
        }

        @Override
        public Optional<Grid> frame(S state) {
            return picture.apply(state);
        }
    }

    private record Game(Consumer<Spec<String>> moves) implements Puzzle<String> {
        @Override
        public void declare(Spec<String> spec) {
            moves.accept(spec);
        }

        @Override
        public String parse(Input input) {
            return ">";
        }

        @Override
        public String step(String text) {
            return text.length() < 9 ? text + "." : ">";
        }
    }

    public static <S> Setup frameless(S first, UnaryOperator<S> rule) {
        return Rho.load().puzzle(() -> new Toy<>(first, rule, state -> Optional.empty()));
    }

    public static <S> Setup framed(S first, UnaryOperator<S> rule, Function<S, Grid> picture) {
        return Rho.load().puzzle(() -> new Toy<>(first, rule, picture.andThen(Optional::of)));
    }

    /** Counts to 49, and goes on from 10: the tail is 10, and the period 40. It has no frames. */
    public static Setup lasso() {
        return frameless(0, n -> n == 49 ? 10 : n + 1);
    }

    /** A puzzle with moves, whose state and value are a text. A step adds a dot to it. */
    public static Setup game(Consumer<Spec<String>> moves) {
        return Rho.load().puzzle(() -> new Game(moves));
    }

    public static Setup example(String puzzle) {
        return Rho.load().puzzle(puzzle).example();
    }
}
