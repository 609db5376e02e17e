import rho.spi.*;

/** The input is the state, and a step fails. */
public class Echo implements Puzzle<String> {
    public String parse(Input input) {
        return input.text();
    }

    public String step(String text) {
        throw new IllegalStateException("no step");
    }
}
