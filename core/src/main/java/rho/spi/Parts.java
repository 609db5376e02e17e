package rho.spi;

import java.util.List;

/**
 * A puzzle made of parts that never affect each other, such as the axes of a motion. Each part's loop is found alone,
 * so the whole may have a period far too long to walk.
 *
 * <p>If there are two parts, of which the first decides the frame's columns and the second its rows, an
 * {@link AxisDetector} finds a picture without scanning every frame.
 *
 * @param <P> one part, an immutable value
 */
public interface Parts<P> extends Puzzle<List<P>> {
    /** Returns a part's next state. This must depend on the argument alone, and must not change it. */
    P stepPart(P part);

    /** Steps every part. Do not override this. */
    @Override
    default List<P> step(List<P> parts) {
        return parts.stream().map(this::stepPart).toList();
    }
}
