import java.util.*;
import rho.spi.*;

/** A shuffle. */
public class Cups implements Shuffle<Boolean, String> {
    public Placed<Boolean, String> parse(Input input) {
        return new Placed<>(true, List.of("a", "b", "c", "d", "e"));
    }

    public Move<Boolean> move(Boolean turns) {
        return new Move<>(!turns, turns ? new int[] {1, 2, 3, 4, 0} : new int[] {2, 1, 0, 3, 4});
    }

    public Object value(Placed<Boolean, String> state) {
        return String.join("", state.tokens());
    }
}
