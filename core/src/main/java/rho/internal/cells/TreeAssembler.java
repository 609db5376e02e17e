package rho.internal.cells;

import java.util.ArrayList;
import java.util.List;

/** Builds a {@link Quadtree} from the bottom up, out of squares that may each be used many times. */
public final class TreeAssembler {
    /** The number that stands for an empty square of any level. The others are numbered from 1, as they are added. */
    public static final int EMPTY = 0;

    private static final byte[] NO_CELLS = {};

    /** A square of up to a leaf's size has its codes in reading order, and a larger one has its id. */
    private record Square(
            int level,
            @SuppressWarnings("ArrayRecordComponent") byte[] codes,
            int id) {}

    private final Squares squares;
    private final List<Square> added = new ArrayList<>();

    /** The first tile is the background. */
    public TreeAssembler(TileCodes palette) {
        this.squares = new Squares(palette);
    }

    /** How many squares have been added. */
    public int size() {
        return added.size();
    }

    public int level(int number) {
        return added.get(number - 1).level();
    }

    /** Adds a square no larger than a leaf, from the codes of its cells in reading order. */
    public void addCells(int level, byte[] codes) {
        added.add(new Square(level, codes, Nodes.NONE));
    }

    /** Adds a square from the numbers of its quarters, which are of the level below. */
    public void addQuarters(int level, int[] quarters) {
        if (level > BitLeaves.LEVEL) {
            int[] ids = new int[4];
            for (int quarter = 0; quarter < 4; quarter++) {
                ids[quarter] = id(quarters[quarter], level - 1);
            }
            added.add(new Square(level, NO_CELLS, squares.nodes.join(ids[0], ids[1], ids[2], ids[3])));
            return;
        }
        int half = 1 << (level - 1);
        byte[] codes = new byte[4 * half * half];
        for (int quarter = 0; quarter < 4; quarter++) {
            for (int y = 0; y < half && quarters[quarter] != EMPTY; y++) {
                int at = (quarter / 2 * half + y) * 2 * half + quarter % 2 * half;
                System.arraycopy(added.get(quarters[quarter] - 1).codes(), y * half, codes, at, half);
            }
        }
        addCells(level, codes);
    }

    private int id(int number, int level) {
        if (number == EMPTY) {
            return squares.filled(0, level);
        }
        Square square = added.get(number - 1);
        if (square.id() == Nodes.NONE) {
            char[] rows = squares.newRows();
            for (int cell = 0; cell < square.codes().length; cell++) {
                Packing.paint(rows, cell / BitLeaves.SIDE, 1 << (cell % BitLeaves.SIDE), square.codes()[cell] & 0xFF);
            }
            square = new Square(level, square.codes(), squares.leaves.ofRows(rows));
            added.set(number - 1, square);
        }
        return square.id();
    }

    /** The plane that has the last square centred on 0,0. */
    public Quadtree build() {
        Square root = added.isEmpty() ? new Square(0, NO_CELLS, Nodes.NONE) : added.get(added.size() - 1);
        if (root.level() > BitLeaves.LEVEL) {
            return Packing.pack(new Root(root.id(), root.level(), 0), squares);
        }
        QuadtreeBuilder small = new QuadtreeBuilder(squares.palette.tile(0));
        int side = 1 << root.level();
        for (int cell = 0; cell < root.codes().length; cell++) {
            small.set(cell % side - side / 2, cell / side - side / 2, squares.palette.tile(root.codes()[cell] & 0xFF));
        }
        return small.build();
    }
}
