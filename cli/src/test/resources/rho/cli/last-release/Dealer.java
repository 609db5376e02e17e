import java.util.*;
import rho.spi.*;

/** Only parse uses the generator and the iterator in its fields. */
public class Dealer implements Puzzle<Integer> {
    private final Random random = new Random(7);
    private final Iterator<Integer> strides = List.of(3, 5).iterator();
    private int stride;

    public Integer parse(Input input) {
        stride = strides.next();
        return random.nextInt(10);
    }

    public Integer step(Integer n) {
        return (n + stride) % 10;
    }
}
