package rho.spi;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import rho.internal.model.parts.AllParts;

/**
 * A puzzle made of parts that never affect each other, such as the axes of a motion. Each part's loop is found alone,
 * so the whole may have a period far too long to walk.
 *
 * <p>If there are two parts, of which the first decides the frame's columns and the second its rows, an
 * {@link AxisDetector} finds a picture without scanning every frame.
 *
 * @param <P> one part
 */
public interface Parts<P> extends Puzzle<List<P>> {
    /** Returns a part's next state. This must depend on the argument alone, and must not change it. */
    P stepPart(P part);

    /** Steps every part. Do not override this. */
    @Override
    default List<P> step(List<P> parts) {
        return parts.stream().map(this::stepPart).toList();
    }

    /**
     * Returns the test that every part passes a test. Given to {@link Run#first}, it is solved from each part's own loop,
     * however long the period of the whole is. That holds for {@link Model#parts} too.
     */
    static <P> Predicate<List<P>> all(Predicate<? super P> test) {
        return new AllParts<>((part, index) -> test.test(part), false);
    }

    /** As {@link #all(Predicate)}, for a test that is also given the part's index. */
    static <P> Predicate<List<P>> all(BiPredicate<? super P, Integer> test) {
        return new AllParts<>(test, false);
    }

    /** As {@link #all(BiPredicate)}, for parts of {@link Model#carry}, of which only the shapes repeat and are tested. */
    static <K, V> Predicate<List<Loaded<K, V>>> allShapes(BiPredicate<? super K, Integer> test) {
        return new AllParts<>((part, index) -> test.test(part.shape(), index), true);
    }
}
