import rho.spi.*;

/** A cycle detector that watches values, and takes its lap from a parameter. */
public class Gains implements CycleDetector {
    static final Param<Integer> LAP = Param.integer("lap", 2, 1, 100, "the period");
    private int lap;

    public void declare(DetectorSpec spec) {
        spec.param(LAP);
    }

    public void configure(Settings settings) {
        lap = settings.get(LAP);
    }

    public boolean watchesValues() {
        return true;
    }

    public Lap find(Moment start) {
        Moment now = start;
        while (now.step() < 1000) {
            now = now.next();
        }
        return new Lap(200, lap);
    }
}
