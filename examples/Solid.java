import rho.grid.Grid;
import rho.spi.*;

/** A frame detector with a parameter. It counts the cells that are well surrounded, as those inside a shape are. */
public class Solid implements FrameDetector {
    static final Param<Integer> AROUND = Param.integer("around", 6, 1, 8, "the fewest occupied neighbours that count");

    private int around;

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("Cells inside a filled shape");
        spec.param(AROUND);
    }

    @Override
    public void configure(Settings settings) {
        around = settings.get(AROUND);
    }

    @Override
    public double score(Grid frame) {
        int[] inside = {0};
        frame.forEach((x, y, tile) -> inside[0] += 8 - frame.neighbours(x, y, frame.background()) >= around ? 1 : 0);
        return inside[0];
    }
}
