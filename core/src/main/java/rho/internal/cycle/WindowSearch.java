package rho.internal.cycle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rho.internal.cycle.Pile.Level;
import rho.spi.Lap;

/**
 * The default search for a window's lap.
 *
 * <p>A proof that holds from one step holds from every later one. So it is enough to try it from a few anchors, each an
 * eighth further out than the last, against every step that follows. The first success has the smallest period.
 */
public final class WindowSearch<K> implements LapSearch {
    private static final class Anchor<K> {
        final Node<Level<K>> node;
        final int turn;

        /** The lowest row looked at between this anchor and the next. */
        long floor;

        Anchor(Node<Level<K>> node, int turn) {
            this.node = node;
            this.turn = turn;
            this.floor = node.element().height();
        }
    }

    private static final int TURN_SLOTS = 1 << 13;

    private final Pile<K> pile;
    private final List<Anchor<K>> anchors = new ArrayList<>();

    /** Marks the anchors' turns, so that most steps are passed over at the cost of one look. */
    private final boolean[] turns = new boolean[TURN_SLOTS];

    private Node<Level<K>> now;
    private long nextAnchor;

    public WindowSearch(Pile<K> pile) {
        this.pile = pile;
        this.now = pile.trail().at(0);
    }

    /** Also returns nothing, short of the limit, once the budget is spent. */
    @Override
    public Optional<Lap> within(long limit) {
        while (now.step() < limit && !pile.isSpent()) {
            if (now.step() == nextAnchor) {
                dropAnchor();
            }
            Optional<Lap> lap = walkTo(Math.min(limit, nextAnchor));
            if (lap.isPresent()) {
                pile.trail().audit(lap.get().start());
                return lap;
            }
        }
        return Optional.empty();
    }

    private void dropAnchor() {
        now.seal();
        int turn = pile.turn(now.element());
        anchors.add(new Anchor<>(now, turn));
        turns[turn & (TURN_SLOTS - 1)] = true;
        nextAnchor += 1 + nextAnchor / 8;
    }

    private Optional<Lap> walkTo(long end) {
        Anchor<K> last = anchors.get(anchors.size() - 1);
        Trail<Level<K>> trail = pile.trail();
        Node<Level<K>> node = now;
        Optional<Lap> lap = Optional.empty();
        while (lap.isEmpty() && node.step() < end && !pile.isSpent()) {
            node = trail.next(node);
            last.floor = Math.min(last.floor, node.element().floor());
            int turn = pile.turn(node.element());
            if (turns[turn & (TURN_SLOTS - 1)]) {
                lap = lapTo(node, turn);
            }
        }
        now = node;
        return lap;
    }

    private Optional<Lap> lapTo(Node<Level<K>> end, int turn) {
        long floor = Long.MAX_VALUE;
        for (int i = anchors.size() - 1; i >= 0; i--) {
            Anchor<K> anchor = anchors.get(i);
            floor = Math.min(floor, anchor.floor);
            if (anchor.turn == turn && pile.proves(anchor.node, end, floor)) {
                return Optional.of(new Lap(anchor.node.step(), end.step() - anchor.node.step()));
            }
        }
        return Optional.empty();
    }
}
