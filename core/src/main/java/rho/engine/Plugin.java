package rho.engine;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import rho.internal.load.Provider;
import rho.internal.purity.Contents;
import rho.spi.Detector;
import rho.spi.FormulaDetector;
import rho.spi.FrameDetector;
import rho.spi.InputException;
import rho.spi.Puzzle;

/** A puzzle or a detector that has loaded. */
public final class Plugin {
    /** What a plugin is. */
    public enum Kind {
        /** A {@link Puzzle}. */
        PUZZLE,
        /** A {@link rho.spi.CycleDetector}. */
        CYCLE_DETECTOR,
        /** A {@link FrameDetector}. */
        FRAME_DETECTOR,
        /** A {@link FormulaDetector}. */
        FORMULA_DETECTOR;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    private final Provider provider;

    /** Whether the one instance of a puzzle that was given as an object is in use. */
    private final AtomicBoolean isTaken;

    Plugin(Provider provider) {
        this(provider, new AtomicBoolean());
    }

    private Plugin(Provider provider, AtomicBoolean isTaken) {
        this.provider = provider;
        this.isTaken = isTaken;
    }

    static Plugin of(Supplier<?> constructor) {
        return Guard.call(
                Thread.currentThread().getContextClassLoader(),
                () -> new Plugin(Provider.of("an object", constructor)));
    }

    /** A second parse would overwrite the fields that the first run still reads. */
    static Plugin ofInstance(Puzzle<?> puzzle) {
        AtomicBoolean used = new AtomicBoolean();
        boolean hasFields = Contents.hasFields(puzzle.getClass());
        Supplier<?> once = () -> {
            if (used.getAndSet(true) && hasFields) {
                throw new InputException("this needs a second instance of the puzzle: give Rho.puzzle its constructor,"
                        + " such as " + puzzle.getClass().getSimpleName() + "::new");
            }
            return puzzle;
        };
        return new Plugin(new Provider(of(() -> puzzle).name(), "an object", puzzle.getClass(), once), used);
    }

    /** Returns the name that it runs under. */
    public String name() {
        return provider.name();
    }

    /** Returns the jar or file that it came from. */
    public String source() {
        return provider.source();
    }

    /** Returns what it is. */
    public Kind kind() {
        return kindOf(provider.type());
    }

    static Kind kindOf(Class<?> type) {
        if (Puzzle.class.isAssignableFrom(type)) {
            return Kind.PUZZLE;
        } else if (FormulaDetector.class.isAssignableFrom(type)) {
            return Kind.FORMULA_DETECTOR;
        }
        return FrameDetector.class.isAssignableFrom(type) ? Kind.FRAME_DETECTOR : Kind.CYCLE_DETECTOR;
    }

    /** Returns what it declares. */
    public Description describe() {
        return Guard.call(
                loader(),
                () -> kind() == Kind.PUZZLE
                        ? Declaration.of(newPuzzle()).description()
                        : Declaration.of(newDetector()).description());
    }

    ClassLoader loader() {
        return provider.type().getClassLoader();
    }

    Class<?> type() {
        return provider.type();
    }

    /** Says that the instance is as it was before its parse, and that nothing uses it any more. */
    void release() {
        isTaken.set(false);
    }

    /** Every instance of one class has the same state type, and the engine hands back only what it was given. */
    @SuppressWarnings("unchecked")
    Puzzle<Object> newPuzzle() {
        return (Puzzle<Object>) provider.factory().get();
    }

    Detector newDetector() {
        return (Detector) provider.factory().get();
    }

    @Override
    public String toString() {
        return name();
    }
}
