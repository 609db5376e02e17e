package rho.internal.cycle;

import java.util.Optional;

/** A run whose shortcut to a far state needs no loop. Its loop and its walk are those of plain stepping. */
public abstract class ShortcutOrbit<S> implements Orbit<S> {
    private final Orbit<S> stepping;

    protected ShortcutOrbit(Orbit<S> stepping) {
        this.stepping = stepping;
    }

    protected final Orbit<S> stepping() {
        return stepping;
    }

    @Override
    public Optional<Loop> loopWithin(long limit) {
        return stepping.loopWithin(limit);
    }

    @Override
    public Loop loop() {
        return stepping.loop();
    }

    @Override
    public final Walk<S> walk() {
        return stepping.walk();
    }
}
