package rho.internal.orbit;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Trail;
import rho.spi.Lap;
import rho.spi.Shifted;

/** Each lap of the shape adds the same gain to the offset. */
final class DriftOrbit<K> extends LoopOrbit<Shifted<K>> {
    private @Nullable BigInteger gain;

    DriftOrbit(Trail<Shifted<K>> trail, LapSearch search) {
        super(trail, search);
    }

    @Override
    Shifted<K> after(Lap lap, Laps.Folded far) {
        BigInteger gained = far.laps().multiply(gain(lap));
        Shifted<K> near = loop.at(far.step());
        return new Shifted<>(near.shape(), near.offset().add(gained));
    }

    @Override
    BigInteger gain(Lap lap) {
        if (gain == null) {
            BigInteger before = loop.at(lap.start()).offset();
            gain = loop.at(lap.start() + lap.period()).offset().subtract(before);
        }
        return gain;
    }
}
