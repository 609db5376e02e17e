import java.math.*;
import rho.spi.*;

/** Model.repeat, with an effect of its own beside a built-in one. */
public class Dice implements Modelled<Both.Loads<Long, BigInteger>> {
    record Add(BigInteger amount) implements Effect<BigInteger, Add> {
        public BigInteger apply(BigInteger load) {
            return load.add(amount);
        }

        public Add then(Add next) {
            return new Add(amount.add(next.amount));
        }
    }

    public Both.Loads<Long, BigInteger> parse(Input input) {
        return new Both.Loads<>(input.longs()[0], BigInteger.ZERO);
    }

    public Model<Both.Loads<Long, BigInteger>> model() {
        return Model.repeat(new Both<>(new Affine(48271, 11, 2147483647), new Add(BigInteger.TWO)));
    }

    public Object value(Both.Loads<Long, BigInteger> loads) {
        return loads.first() + " " + loads.second();
    }
}
