package rho.internal.detect;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import rho.spi.CycleDetector;
import rho.spi.DetectorSpec;
import rho.spi.Lap;
import rho.spi.Moment;
import rho.spi.Param;
import rho.spi.Settings;

/**
 * Looks for a period in the differences of the value. It believes one that fills the later half of all that it has
 * watched, at least four times over, and otherwise watches twice as long.
 */
public final class Repeats implements CycleDetector {
    private static final int LAPS = 4;
    private static final Param<Integer> WATCH =
            Param.integer("watch", 10_000, 2 * LAPS, 1 << 28, "the fewest steps to watch before believing a pattern");

    private int watch = WATCH.defaultValue();

    public Repeats() {}

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("A period in the differences of the value; observed, never proved");
        spec.param(WATCH);
    }

    @Override
    public void configure(Settings settings) {
        watch = settings.get(WATCH);
    }

    @Override
    public boolean watchesValues() {
        return true;
    }

    @Override
    public Lap find(Moment start) {
        Moment now = start;
        for (long end = watch; ; end *= 2) {
            while (now.step() < end / 2) {
                now = now.next();
            }
            List<BigInteger> differences = new ArrayList<>();
            for (BigInteger before = now.value(); now.step() < end; ) {
                now = now.next();
                BigInteger after = now.value();
                differences.add(after.subtract(before));
                before = after;
            }
            int period = smallestPeriod(differences);
            if (period <= differences.size() / LAPS) {
                return new Lap(end / 2, period);
            }
        }
    }

    /** A list's smallest period is its length less its longest border: a proper prefix that is also a suffix. */
    private static int smallestPeriod(List<BigInteger> items) {
        int[] border = new int[items.size()];
        for (int i = 1, length = 0; i < items.size(); i++) {
            while (length > 0 && !items.get(i).equals(items.get(length))) {
                length = border[length - 1];
            }
            border[i] = items.get(i).equals(items.get(length)) ? ++length : length;
        }
        return items.size() - border[items.size() - 1];
    }
}
