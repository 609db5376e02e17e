package rho.viewer.image;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import rho.engine.Simulation;
import rho.grid.Grid;

/**
 * A colour for each tile of one run. The puzzle may give some. Any other takes its usual hue if that is free, and otherwise the first free one of
 * the {@link Colours}, and keeps it. So the fewer tiles a run has, the more their colours differ, whichever they are.
 */
public final class Palette {
    /** The tiles that puzzles use most, in the order of their usual hues. Other digits count on from 1. */
    private static final String COMMON = "#O|12*@~";

    private final Map<Integer, Integer> indices = new HashMap<>();
    private final BitSet taken = new BitSet();

    private final int[] colours = Colours.all();
    private final Map<Character, Integer> own;

    /** A palette for a puzzle that gives no colours. */
    public Palette() {
        this.own = Map.of();
    }

    /** The tiles of step 0 choose their colours first, so they have the same in all images of the run. */
    public Palette(Simulation simulation) {
        this.own = simulation.colours();
        if (simulation.hasFrames()) {
            Grid first = simulation.frame(BigInteger.ZERO);
            taken.set(Colours.WHITE, !own.isEmpty() && own.size() < Colours.COUNT);
            new TreeMap<>(own)
                    .forEach((tile, rgb) ->
                            colours[tile == first.background() ? Colours.BACKGROUND : index(tile)] = rgb & 0xFFFFFF);
            addTilesOf(first);
        }
    }

    /** Whether the puzzle gave a tile its colour. Such a tile needs no letter. */
    public boolean isOwn(int tile) {
        return tile == (char) tile && own.containsKey((char) tile);
    }

    /** The colour of an empty cell, as 0xRRGGBB. */
    public int background() {
        return colours[Colours.BACKGROUND];
    }

    /** The colour of an occupied cell, as 0xRRGGBB. */
    public int colour(int tile) {
        return colours[index(tile)];
    }

    /** The colour in which a tile's letter can be read on it, as 0xRRGGBB. */
    public int ink(int tile) {
        return colours[inkIndex(tile)];
    }

    /** Whether a tile is worth spelling out. A wall or a tree reads better as a plain block. */
    static boolean isLetter(int tile) {
        return tile == '-' // Without its sign, a number in a frame would read as another.
                || Character.isLetterOrDigit(tile)
                || (tile > '~' && Character.isValidCodePoint(tile) && !Character.isISOControl(tile));
    }

    /** Gives a frame's tiles their colours, in an order that does not depend on where they stand. */
    public void addTilesOf(Grid frame) {
        Set<Integer> tiles = new HashSet<>();
        frame.forEach((x, y, tile) -> tiles.add(tile));
        tiles.stream().sorted().forEachOrdered(this::index);
    }

    synchronized int index(int tile) {
        return indices.computeIfAbsent(tile, this::take);
    }

    /** Once all 255 colours are taken, they are given out again. */
    private int take(int tile) {
        if (taken.cardinality() == Colours.COUNT - Colours.FIRST_HUE) {
            taken.clear();
        }
        int usual = Colours.FIRST_HUE + Math.floorMod(usualHue(tile), Colours.HUES);
        int index = taken.get(usual) ? taken.nextClearBit(Colours.FIRST_HUE) : usual;
        taken.set(index);
        return index;
    }

    private static int usualHue(int tile) {
        if (tile >= '0' && tile <= '9') {
            return COMMON.indexOf('1') + tile - '1';
        }
        return COMMON.indexOf(tile) >= 0 ? COMMON.indexOf(tile) : tile - 'a';
    }

    int inkIndex(int tile) {
        int rgb = colour(tile);
        boolean light = 0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 0xFF) + 0.11 * (rgb & 0xFF) > 105;
        return light ? Colours.BACKGROUND : Colours.WHITE;
    }

    IndexColorModel model() {
        return new IndexColorModel(8, Colours.COUNT, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
    }
}
