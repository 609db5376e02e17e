import java.util.Optional;
import rho.spi.*;

/**
 * Advent of Code 2017, day 17, part 2. A ring starts as the number 0. Each step moves on by the stride, and inserts the
 * next number there. Only the number after 0 is asked for, so the ring itself is not kept.
 */
public class Spinlock implements Modelled<Spinlock.Ring> {
    /** The ring holds the numbers below its size. Places are counted from that of 0. */
    record Ring(long size, long at, long afterZero) {}

    private long stride;

    @Override
    public Ring parse(Input input) {
        stride = input.number();
        if (stride < 1) {
            throw input.error(0, "the stride must be at least 1");
        }
        return new Ring(1, 0, 0);
    }

    @Override
    public Model<Ring> model() {
        return Model.skipping(this::insert, this::skipToTheEnd);
    }

    private Ring insert(Ring ring) {
        long at = (ring.at + stride) % ring.size + 1;
        return new Ring(ring.size + 1, at, at == 1 ? ring.size : ring.afterZero);
    }

    /** Until it passes the ring's end, an insert only moves on, and comes a stride nearer to that end. */
    private Optional<Shortcut.Skip<Ring>> skipToTheEnd(Ring ring, Shortcut.Request request) {
        long inserts = request.atMost((ring.size - 1 - ring.at) / stride);
        if (inserts < 2) {
            return Optional.empty();
        }
        request.explain(() -> "in a ring of " + ring.size + ", " + inserts + " inserts stay before the end");
        Ring later = new Ring(ring.size + inserts, ring.at + inserts * (stride + 1), ring.afterZero);
        return Optional.of(new Shortcut.Skip<>(later, inserts));
    }

    @Override
    public Object value(Ring ring) {
        return ring.afterZero;
    }

    @Override
    public void declare(Spec<Ring> spec) {
        spec.about("A ring that grows by inserts, and the number after 0 (Advent of Code 2017, day 17, part 2)");
        spec.input("the stride");
        spec.question("part2", run -> run.value(50_000_000));
        spec.example("3").value(9, 9).value(2017, 1226).answer("part2", 1222153);
    }
}
