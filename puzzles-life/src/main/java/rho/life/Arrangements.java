package rho.life;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rho.grid.Vec;

/**
 * Reads one side of a rule, such as {@code 2-a34ck}, in Alan Hensel's notation. A digit stands for every way in which so
 * many neighbours can be alive. Letters after it pick some of those ways, or after a minus leave them out. One letter
 * stands for all arrangements that are turns or mirror images of each other.
 */
final class Arrangements {
    private static final Pattern TERM = Pattern.compile("(\\d)(-?)([a-z]*)");

    /** For 1 to 4 neighbours, a picture of the ring for each letter, clockwise from the top. */
    private static final List<String> LETTERS = List.of(
            "",
            "c.#...... e#.......",
            "c.#.#.... e#.#..... k#..#.... a##...... i#...#... n.#...#..",
            "c.#.#.#.. e#.#.#... k#.#..#.. a###..... i##.....# n##.#.... y#..#.#.. q##...#.. j##....#. r##..#...",
            "c.#.#.#.# e#.#.#.#. k##.#..#. a####.... i##.##... n##.#...# y##.#.#.. q###..#.. j##..#.#. r###.#..."
                    + " t#..###.. w##...##. z##..##..");

    private static final int RING = 8;

    private Arrangements() {}

    /** The blocks, as in {@link LifeLike} and with an empty middle, that some terms stand for. */
    static BitSet of(String terms, Neighbourhood around) {
        BitSet blocks = new BitSet();
        BitSet counts = new BitSet();
        Matcher term = TERM.matcher(terms);
        for (int at = 0; at < terms.length(); at = term.end()) {
            if (!term.region(at, terms.length()).lookingAt()) {
                throw new IllegalArgumentException("a minus stands only after a digit");
            }
            int count = Integer.parseInt(term.group(1));
            if (count > around.neighbours.size()) {
                throw new IllegalArgumentException(
                        "a cell has " + around.neighbours.size() + " neighbours, not " + count);
            }
            if (counts.get(count)) {
                throw new IllegalArgumentException(
                        "the count " + count + " is given twice: write it once, with all its letters after it");
            }
            counts.set(count);
            BitSet named = new BitSet();
            for (char letter : term.group(3).toCharArray()) {
                addTurnsAndMirrorImages(picture(count, letter, around), named);
            }
            if (named.isEmpty() || !term.group(2).isEmpty()) {
                named.xor(withCount(count, around));
            }
            blocks.or(named);
        }
        return blocks;
    }

    private static BitSet withCount(int count, Neighbourhood around) {
        int seen = 0;
        for (Vec neighbour : around.neighbours) {
            seen |= LifeLike.bit(neighbour);
        }
        BitSet blocks = new BitSet();
        for (int block = 0; block < 1 << 9; block++) {
            blocks.set(block, (block & LifeLike.MIDDLE) == 0 && Integer.bitCount(block & seen) == count);
        }
        return blocks;
    }

    /** With more than four neighbours, a letter says how the dead ones stand. */
    private static String picture(int count, char letter, Neighbourhood around) {
        if (around != Neighbourhood.MOORE) {
            throw new IllegalArgumentException("letters after a count need all eight neighbours");
        }
        String pictures = LETTERS.get(Math.min(count, RING - count));
        int at = pictures.indexOf(letter);
        if (at < 0) {
            throw new IllegalArgumentException("no arrangement of neighbours is called " + count + letter);
        }
        String ring = pictures.substring(at + 1, at + 1 + RING);
        return count <= RING / 2 ? ring : ring.replace('#', ' ').replace('.', '#');
    }

    private static void addTurnsAndMirrorImages(String ring, BitSet blocks) {
        for (int turn = 0; turn < RING; turn += 2) {
            for (int way : new int[] {1, -1}) {
                int block = 0;
                for (int at = ring.indexOf('#'); at >= 0; at = ring.indexOf('#', at + 1)) {
                    block |= LifeLike.bit(Neighbourhood.MOORE.neighbours.get(Math.floorMod(turn + way * at, RING)));
                }
                blocks.set(block);
            }
        }
    }
}
