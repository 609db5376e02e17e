import rho.spi.*;

/** The state never repeats. The value gains 1 a step up to step 100, and 3 in two steps from there. */
public class Stairs implements Puzzle<Long> {
    public Long parse(Input input) {
        return 0L;
    }

    public Long step(Long time) {
        return time + 1;
    }

    public Object value(Long time) {
        return time + Math.max(0, time - 100) / 2;
    }
}
