package rho.slide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import rho.grid.Grid;
import rho.grid.Size;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.Param;
import rho.spi.Placed;
import rho.spi.Shuffle;
import rho.spi.Spec;

/**
 * Letters slide as in 2048, without merging, while the board is tilted round and round.
 *
 * <pre>
 * a.b       acb          acb         ...         ...
 * .c.  up   d..  right   ..d  down   ..b  left   b..
 * d..       ...          ...         acd         acd
 * </pre>
 *
 * <p>Where a letter goes depends on which cells are occupied, never on the letters. The cells repeat soon, and the
 * engine takes the letters through any number of laps as a permutation.
 */
public final class Slide implements Shuffle<Tiles, Integer> {
    private static final Param<List<Direction>> ORDER =
            Param.of("order", "URDL", Direction::order, "the round of tilts, which alternates between the axes");
    private static final Param<String> START =
            Param.of("start", "0", Slide::start, "the first tilt: a letter, or 0-3 as an index into the order");
    private static final Param<Integer> EMPTY = Param.of("empty", " ", Slide::tile, "the character of an empty cell");
    private static final Param<Optional<Integer>> WALL =
            Param.optional("wall", Slide::tile, "a character that never moves");
    private static final Param<Optional<Size>> SIZE =
            Param.optional("size", Size::parse, "the board as WxH, in place of the size that the input implies");
    private static final Param<Optional<Boolean>> FORMAT =
            Param.optional("format", Slide::isList, "lines or list, in place of the form that the input suggests");

    @SuppressWarnings("NullAway.Init") // Set by parse, which is called first.
    private Board board;

    private boolean list;

    public Slide() {}

    @Override
    public void declare(Spec<Placed<Tiles, Integer>> spec) {
        spec.about("Letters that slide on a tilted board, as in 2048 but without merging");
        spec.input("lines of text, or a list of quoted strings; the output takes the same form");
        for (Param<?> param : List.of(ORDER, START, EMPTY, WALL, SIZE, FORMAT)) {
            spec.param(param);
        }
        Direction.declareTilts(spec, (state, direction) -> step(facing(state, direction)));
        spec.example("ab cd e \n f ghij \n      kl\nmno p   \n q r st \nu      v\n w x  y \nz       \n")
                .value(5, "eljvkxty\ndisprqw \nchgnz   \nbofu    \nam      \n        \n        \n        ");
    }

    @Override
    public Placed<Tiles, Integer> parse(Input input) {
        int empty = input.get(EMPTY);
        int wall = input.get(WALL).orElse(Board.NO_WALL);
        if (wall == empty) {
            throw new InputException("the parameters wall and empty must be different characters");
        }
        Input text = isFencedList(input) ? input : input.verbatim();
        list = input.get(FORMAT).orElseGet(() -> QuotedList.looksLikeOne(text.text()));
        if (!list && hasFence(text)) {
            input.note(
                    "the rows of ``` look like a Markdown fence, but slide like any letters; delete them if they are one");
        }
        Grid grid = Padding.grid(text, list ? QuotedList.parse(text) : text.lines(), list, empty, input.get(SIZE));
        board = new Board(grid, wall, input.get(ORDER));
        Tiles first = board.first(turn(input.get(START), input.get(ORDER)));
        return new Placed<>(first, letters(grid, first));
    }

    private static boolean hasFence(Input text) {
        return text.text().stripLeading().startsWith("```")
                && text.text().stripTrailing().endsWith("```");
    }

    /** Backticks may be tiles, but not around a list, and the tidied input is without them. */
    private static boolean isFencedList(Input input) {
        if (!hasFence(input.verbatim())) {
            return false;
        }
        // Reading the tidied input may refuse it, so that comes only after a list has shown.
        String inside = input.verbatim()
                .text()
                .strip()
                .replaceFirst("^`+ *[\\w+#.-]*", "")
                .replace("`", "");
        return input.get(FORMAT)
                .orElseGet(() -> QuotedList.looksLikeOne(inside) && QuotedList.looksLikeOne(input.text()));
    }

    /** Equal letters share one box, which matters for millions of them beyond ASCII. */
    private List<Integer> letters(Grid grid, Tiles tiles) {
        List<Integer> letters = new ArrayList<>();
        Map<Integer, Integer> boxes = new HashMap<>();
        board.forEach(tiles, (x, y) -> {
            Integer letter = grid.get(x, y);
            letters.add(letter < 128 ? letter : boxes.computeIfAbsent(letter, box -> box));
        });
        return letters;
    }

    @Override
    public Move<Tiles> move(Tiles tiles) {
        Tiles tilted = board.tilt(tiles);
        return new Move<>(tilted, board.origins(tilted));
    }

    /** The same board, with another tilt next. */
    private Placed<Tiles, Integer> facing(Placed<Tiles, Integer> state, Direction next) {
        Tiles tiles = board.facing(state.shape(), next);
        if (board.isAlong(state.shape(), next)) {
            return new Placed<>(tiles, state.tokens());
        }
        return new Placed<>(
                tiles,
                Arrays.stream(board.origins(tiles))
                        .mapToObj(state.tokens()::get)
                        .toList());
    }

    @Override
    public Object value(Placed<Tiles, Integer> state) {
        Grid grid = draw(state);
        return list ? QuotedList.print(grid) : grid;
    }

    @Override
    public Optional<Grid> frame(Placed<Tiles, Integer> state) {
        return Optional.of(draw(state));
    }

    private Grid draw(Placed<Tiles, Integer> state) {
        Iterator<Integer> letters = state.tokens().iterator();
        return board.draw(state.shape(), letters::next);
    }

    private static String start(String text) {
        String start = text.toUpperCase(Locale.ROOT);
        if (start.length() != 1 || !"0123URDL".contains(start)) {
            throw new IllegalArgumentException("expected one of U, R, D, L, 0, 1, 2 and 3");
        }
        return start;
    }

    private static int turn(String start, List<Direction> order) {
        return Character.isDigit(start.charAt(0)) ? Integer.parseInt(start) : order.indexOf(Direction.valueOf(start));
    }

    private static int tile(String text) {
        if (text.codePointCount(0, text.length()) != 1 || Character.isISOControl(text.charAt(0))) {
            throw new IllegalArgumentException("expected one character");
        }
        return text.codePointAt(0);
    }

    private static boolean isList(String format) {
        if (!format.equals("list") && !format.equals("lines")) {
            throw new IllegalArgumentException("expected lines or list");
        }
        return format.equals("list");
    }
}
