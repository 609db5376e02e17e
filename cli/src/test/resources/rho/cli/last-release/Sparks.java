import java.math.*;
import java.util.*;
import rho.grid.*;
import rho.spi.*;

/** A jump, of points on an endless plane that fill a block at step 500. */
public class Sparks implements Jump<BigInteger> {
    public BigInteger parse(Input input) {
        return BigInteger.valueOf(-500);
    }

    public BigInteger step(BigInteger time) {
        return time.add(BigInteger.ONE);
    }

    public BigInteger jump(BigInteger time, BigInteger steps) {
        return time.add(steps);
    }

    public Optional<Grid> frame(BigInteger time) {
        Random speeds = new Random(1);
        List<long[]> sparks = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            sparks.add(new long[] {
                i % 8 + (speeds.nextInt(9) - 4) * time.longValueExact(),
                i / 8 + (speeds.nextInt(9) - 4) * time.longValueExact()
            });
        }
        return Optional.of(Grid.points(sparks, spark -> spark[0], spark -> spark[1]));
    }
}
