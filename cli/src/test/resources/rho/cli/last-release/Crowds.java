import java.util.*;
import rho.grid.*;
import rho.spi.*;

/** A frame detector that can judge each axis. */
public class Crowds implements AxisDetector {
    public double score(Grid frame) {
        return scoreAxis(frame.columnCounts(1000), false) + scoreAxis(frame.rowCounts(1000), false);
    }

    public double scoreAxis(int[] counts, boolean wraps) {
        return Arrays.stream(counts).map(count -> count * count).sum();
    }
}
