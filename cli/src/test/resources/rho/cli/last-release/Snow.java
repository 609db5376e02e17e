import java.util.*;
import rho.grid.*;
import rho.spi.*;

/** Frames of noise, but for a block at step 123. */
public class Snow implements Puzzle<Integer> {
    public Integer parse(Input input) {
        return 0;
    }

    public Integer step(Integer time) {
        return (time + 1) % 400;
    }

    public Optional<Grid> frame(Integer time) {
        SplittableRandom noise = new SplittableRandom(time);
        return Optional.of(Grid.of(
                new Size(30, 30), '.', (x, y) -> (time == 123 ? x < 10 && y < 10 : noise.nextInt(9) == 0) ? '#' : '.'));
    }

    public void declare(Spec<Integer> spec) {
        spec.question("when", run -> run.find("cluster"));
        spec.question("cells", run -> run.frame(123).count());
    }
}
