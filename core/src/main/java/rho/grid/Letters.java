package rho.grid;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A grid read as one line of capital letters, in a font of Advent of Code: six rows high, eight or ten.
 *
 * <p>The paper is any one tile, and all other tiles are ink. Margins do not matter, letters may touch, and a line may
 * cross an edge that wraps. Every cell must match, so a stray or missing one gives no text rather than a guess.
 */
public final class Letters {
    private static final Letters NONE = new Letters("", null);

    /** The letters that were recognised, which are the text only if no glyph is unknown. */
    private final String known;

    private final @Nullable Grid unknown;

    private Letters(String known, @Nullable Grid unknown) {
        this.known = known;
        this.unknown = unknown;
    }

    /** Reads a grid. One that was made from points costs only as much as its points. */
    public static Letters read(Grid grid) {
        Letters best = NONE;
        for (Ink ink : Ink.readings(grid)) {
            Letters letters = Alphabet.ofHeight(ink.height())
                    .map(alphabet -> read(ink, alphabet))
                    .orElse(NONE);
            if (letters.text().isPresent()) {
                return letters;
            }
            if (letters.known.length() > best.known.length() || best.unknown == null) {
                best = letters;
            }
        }
        return best;
    }

    private static Letters read(Ink ink, Alphabet alphabet) {
        StringBuilder known = new StringBuilder();
        Grid unknown = null;
        int end = 0;
        for (Integer x = 0; x != null; x = ink.columns().ceilingKey(end)) {
            if (x - end >= Ink.spaceWidth(ink.height())) {
                known.append(' ');
            }
            List<Integer> run = ink.runFrom(x);
            Optional<String> letters = touchingLetters(run, alphabet);
            known.append(letters.orElse(""));
            if (letters.isEmpty() && unknown == null) {
                unknown = drawing(run, ink.height());
            }
            end = x + run.size();
        }
        return new Letters(known.toString(), unknown);
    }

    private static Optional<String> touchingLetters(List<Integer> run, Alphabet alphabet) {
        StringBuilder letters = new StringBuilder();
        for (int x = 0; x < run.size(); ) {
            Optional<Alphabet.Glyph> glyph = alphabet.firstOf(run.subList(x, run.size()));
            if (glyph.isEmpty()) {
                return Optional.empty();
            }
            letters.append(glyph.get().letter());
            x += glyph.get().columns().size();
        }
        return Optional.of(letters.toString());
    }

    private static Grid drawing(List<Integer> columns, int height) {
        return Grid.of(new Size(columns.size(), height), '.', (x, y) -> (columns.get(x) >> y & 1) == 1 ? '#' : '.');
    }

    /** Returns the text, if all the ink is letters. A gap that would hold a letter is read as a space. */
    public Optional<String> text() {
        return unknown == null && !known.isEmpty() ? Optional.of(known) : Optional.empty();
    }

    /**
     * Returns the first shape that is no letter, together with any letters that touch it, drawn in {@code #} on dots.
     * There is none if there is a text, or if the ink is not as high as a font.
     */
    public Optional<Grid> unknownGlyph() {
        return Optional.ofNullable(unknown);
    }
}
