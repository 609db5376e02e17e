import rho.grid.*;
import rho.spi.*;

/** A frame detector with a parameter. */
public class Inside implements FrameDetector {
    static final Param<Integer> AROUND = Param.integer("around", 3, 0, 9, "the fewest neighbours that count");
    private int around;

    public void declare(DetectorSpec spec) {
        spec.param(AROUND);
    }

    public void configure(Settings settings) {
        around = settings.get(AROUND);
    }

    public double score(Grid frame) {
        int[] inside = {0};
        frame.forEach((x, y, tile) -> inside[0] += frame.neighbours(x, y, tile) >= around ? 1 : 0);
        return inside[0];
    }
}
