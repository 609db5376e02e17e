import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rho.spi.Explanation;
import rho.spi.Formula;
import rho.spi.FormulaDetector;

/** A formula detector, which looks for a value that stays the same in the later half of the steps. */
public class Settles implements FormulaDetector {
    record Stays(long start, BigInteger number) implements Formula {
        @Override
        public BigInteger value(BigInteger step) {
            return number;
        }

        @Override
        public void explain(Explanation working) {
            working.line("from step " + start + " on, the value is " + number);
        }
    }

    @Override
    public Optional<Formula> propose(List<BigInteger> values) {
        int half = values.size() / 2;
        boolean settled = Set.copyOf(values.subList(half, values.size())).size() == 1;
        return settled ? Optional.of(new Stays(half, values.get(half))) : Optional.empty();
    }
}
