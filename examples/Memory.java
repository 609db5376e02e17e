import java.util.Arrays;
import rho.spi.Input;
import rho.spi.Puzzle;
import rho.spi.Spec;

/** Advent of Code 2020, day 15. Each turn changes one entry of a large table. */
public class Memory implements Puzzle<Memory.Game> {
    static class Game {
        /** By number, the turn on which it was said before the latest turn, or 0. */
        int[] saidOn = new int[0];

        int turn;
        int said;
    }

    private static final int LAST_TURN = 30_000_000;

    private long[] starting;

    @Override
    public Game parse(Input input) {
        starting = input.tokens("\\d{1,7}\\b").stream()
                .mapToLong(number -> Long.parseLong(number.group()))
                .toArray();
        return new Game();
    }

    /** After the starting numbers, a player says how long ago the last number was said before, or 0 if it was new. */
    @Override
    public Game step(Game game) {
        if (game.said >= game.saidOn.length) {
            game.saidOn = Arrays.copyOf(game.saidOn, room(game.said));
        }
        int before = game.saidOn[game.said];
        game.saidOn[game.said] = game.turn;
        int age = before == 0 ? 0 : game.turn - before;
        game.said = game.turn < starting.length ? (int) starting[game.turn] : age;
        game.turn++;
        return game;
    }

    /** A short game keeps a small table. A long one gets all the room that part 2 needs at once. */
    private static int room(int number) {
        return number < 100_000 ? 100_000 : number < LAST_TURN ? LAST_TURN : 2 * number;
    }

    @Override
    public Object value(Game game) {
        return game.said;
    }

    @Override
    public void declare(Spec<Game> spec) {
        spec.about("The elves' memory game (Advent of Code 2020, day 15)");
        spec.input("the starting numbers");
        spec.question("part1", run -> run.value(2020));
        spec.question("part2", run -> run.value(LAST_TURN));
        spec.example("0,3,6").answer("part1", 436).answer("part2", 175_594);
    }
}
