package rho.engine;

import java.math.BigInteger;
import java.util.Optional;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Walk;
import rho.internal.model.EngineModel;
import rho.internal.purity.Contents;

/** Watches for a state that explodes. That fills the heap long before the timeout, so it must be seen early. */
final class Explosion {
    /** A look pays only once the walk has taken so many seconds. */
    private static final double SLOW = 0.02;

    private static final int EXPLODES_BY = 4096;

    private final EngineModel<Object> model;
    private final Walk<Object> walk;
    private Optional<String> warning = Optional.empty();
    private long size;

    Explosion(EngineModel<Object> model, Walk<Object> walk) {
        this.model = model;
        this.walk = walk;
    }

    /** Looks at a walk that has come to a limit on its way to a step. Returns true the first time that it sees one. */
    boolean showsNow(double seconds, long limit, BigInteger step) {
        if (warning.isPresent()
                || seconds <= SLOW
                || limit >= Math.min(EXPLODES_BY, Laps.limit(step) - limit / 4 - 1)
                || !isWorthALook()) {
            return false;
        }
        warning = model.warning(walk);
        return warning.isPresent();
    }

    Optional<String> warning() {
        return warning;
    }

    /** A live walk must go back for a look, so it gets one only when its state has doubled. */
    private boolean isWorthALook() {
        if (!walk.isLive()) {
            return true;
        }
        long before = size;
        size = Contents.size(walk.at(walk.walked()));
        return before > 0 && size > 2 * before;
    }
}
