import java.util.*;
import rho.spi.*;

/** Parts. */
public class Wheels implements Parts<Longs> {
    public List<Longs> parse(Input input) {
        return Arrays.stream(input.longs())
                .mapToObj(size -> Longs.of(0, 1000 + size))
                .toList();
    }

    public Longs stepPart(Longs wheel) {
        return Longs.of((wheel.get(0) + 1) % wheel.get(1), wheel.get(1));
    }

    public Object value(List<Longs> wheels) {
        return wheels.stream().map(wheel -> wheel.get(0)).toList();
    }
}
