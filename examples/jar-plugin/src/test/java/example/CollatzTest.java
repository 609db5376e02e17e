package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import rho.engine.Rho;

class CollatzTest {
    /** By name, so that the services file is tested too. These are the checks of 'rho check'. */
    @Test
    void passesTheChecks() {
        assertEquals(List.of(), Rho.load().puzzle("collatz").check());
    }
}
