import rho.spi.*;

/** A window. */
public class Pile implements Window<String> {
    public Shifted<String> parse(Input input) {
        return new Shifted<>("11", 2);
    }

    public Probe<String> probe(String pile) {
        String sum = Integer.toString(pile.charAt(0) - '0' + pile.charAt(1) - '0');
        return new Probe<>(sum + pile, sum.length(), 2);
    }

    public Object top(String pile, int depth) {
        return pile.substring(0, Math.min(depth, pile.length()));
    }

    public int visibleRows() {
        return 5;
    }

    public Object value(Shifted<String> state) {
        return top(state.shape(), 5) + "@" + state.offset();
    }
}
