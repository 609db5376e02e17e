package rho.viewer.player;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.grid.Size;
import rho.spi.InputException;

/** What a request asks to see of a plane: the squares at a place, or else the whole pattern in at most so many. */
record PlaneView(Size size, Optional<Squares> placed) {
    /** A rectangle that is counted in squares of 2^level cells a side. */
    record Squares(BigInteger left, BigInteger top, Size size, int level) {
        Grid of(Plane plane) {
            return plane.overview(left, top, size, level);
        }

        boolean cover(Plane.Bounds bounds) {
            return cover(left, size.width(), bounds.left(), bounds.width())
                    && cover(top, size.height(), bounds.top(), bounds.height());
        }

        private boolean cover(BigInteger first, int count, BigInteger start, BigInteger cells) {
            BigInteger end = first.add(BigInteger.valueOf(count)).shiftLeft(level);
            return first.shiftLeft(level).compareTo(start) <= 0
                    && start.add(cells).compareTo(end) <= 0;
        }
    }

    private static final List<String> PLACE = List.of("left", "top", "level");

    /** Is empty if the request names no view. */
    static Optional<PlaneView> of(Request request) {
        boolean hasPlace = PLACE.stream().anyMatch(request.query()::containsKey);
        if (!hasPlace && request.get("size").isEmpty()) {
            return Optional.empty();
        }
        Size size = size(required(request, "size"));
        if (!hasPlace) {
            return Optional.of(new PlaneView(size, Optional.empty()));
        }
        String level = required(request, "level");
        if (!level.matches("[0-9]{1,6}")) {
            throw new InputException("level must be a whole number from 0 to 999,999");
        }
        Squares squares = new Squares(place(request, "left"), place(request, "top"), size, Integer.parseInt(level));
        return Optional.of(new PlaneView(size, Optional.of(squares)));
    }

    private static String required(Request request, String name) {
        return request.get(name)
                .orElseThrow(() -> new InputException(name + " is missing: a place needs size, left, top and level"));
    }

    /** A pattern that lies on both sides of 0 takes two squares at any level. */
    private static Size size(String text) {
        Size size;
        try {
            size = Size.parse(text);
        } catch (IllegalArgumentException e) {
            throw new InputException("size: " + e.getMessage());
        }
        if (Math.min(size.width(), size.height()) < 2 || (long) size.width() * size.height() > FrameJson.MOST_CELLS) {
            throw new InputException("size must be at least 2x2, and is limited to 1,048,576 squares");
        }
        return size;
    }

    private static BigInteger place(Request request, String name) {
        String text = required(request, name);
        if (!text.matches("-?[0-9]{1,20000}")) {
            throw new InputException(name + " must be a whole number of up to 20,000 digits");
        }
        return new BigInteger(text);
    }

    Squares squares(Plane.Bounds bounds) {
        return placed.orElseGet(() -> finestAround(bounds));
    }

    private Squares finestAround(Plane.Bounds bounds) {
        // At any level below this one, the longer side has more squares than an int can count.
        int level = Math.max(0, bounds.width().max(bounds.height()).bitLength() - Integer.SIZE);
        for (; ; level++) {
            long across = count(bounds.left(), bounds.width(), level);
            long down = count(bounds.top(), bounds.height(), level);
            if (across <= size.width() && down <= size.height()) {
                Size needed = new Size((int) across, (int) down);
                return new Squares(bounds.left().shiftRight(level), bounds.top().shiftRight(level), needed, level);
            }
        }
    }

    /** How many squares a row of cells touches. An empty pattern gets one. */
    private static long count(BigInteger start, BigInteger cells, int level) {
        BigInteger last = start.add(cells.max(BigInteger.ONE)).subtract(BigInteger.ONE);
        return last.shiftRight(level).subtract(start.shiftRight(level)).longValueExact() + 1;
    }
}
