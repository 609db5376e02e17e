import java.math.BigInteger;
import java.util.List;
import rho.spi.Input;
import rho.spi.Matrix;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Spec;

/**
 * Counts the walks of K edges in a graph, modulo 1,000,000,007. The input is the adjacency matrix. The state is the
 * number of walks that start at each node, and the matrix makes them one edge longer.
 */
public class Walks implements Modelled<List<BigInteger>> {
    private static final BigInteger MODULUS = BigInteger.valueOf(1_000_000_007);

    private List<long[]> edges;

    @Override
    public List<BigInteger> parse(Input input) {
        edges = input.longsByLine();
        for (int row = 0; row < edges.size(); row++) {
            if (edges.get(row).length != edges.size()) {
                throw input.error(
                        0,
                        "expected a square matrix, but row " + (row + 1) + " of " + edges.size() + " has "
                                + edges.get(row).length + " numbers");
            }
        }
        return edges.stream().map(row -> BigInteger.ONE).toList();
    }

    @Override
    public Model<List<BigInteger>> model() {
        return Model.repeat(Matrix.of(edges).modulo(MODULUS));
    }

    @Override
    public Object value(List<BigInteger> walks) {
        return walks.stream().reduce(BigInteger.ZERO, BigInteger::add).mod(MODULUS);
    }

    @Override
    public void declare(Spec<List<BigInteger>> spec) {
        spec.about("The number of walks in a graph, by a matrix");
        spec.example("0 1\n1 1").value(10, 233);
    }
}
