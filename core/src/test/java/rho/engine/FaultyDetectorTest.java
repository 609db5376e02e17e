package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.spi.Cycle;
import rho.spi.CycleDetector;
import rho.spi.Evidence;
import rho.spi.Lap;
import rho.spi.Moment;
import rho.spi.PluginException;

class FaultyDetectorTest {
    private final CycleDetector detector = mock(CycleDetector.class);

    private Simulation run() {
        when(detector.name()).thenReturn("stand-in");
        return Toys.lasso(5, 6).detector(detector).start();
    }

    private void walksAHundredStepsAndProposes(Lap lap) {
        when(detector.find(any())).thenAnswer(call -> {
            Moment now = call.getArgument(0);
            while (now.step() < 100) {
                now = now.next();
            }
            return lap;
        });
    }

    @Test
    void aTrueButWastefulLapIsReduced() {
        walksAHundredStepsAndProposes(new Lap(23, 72));
        assertThat(run().cycle())
                .isEqualTo(new Cycle(BigInteger.valueOf(5), BigInteger.valueOf(6), BigInteger.ZERO, Evidence.PROVED));
    }

    @ParameterizedTest
    @CsvSource({"5, 7", "4, 6", "5, 0", "5, -6", "-1, 6", "5, 600", "9223372036854775807, 6", "6, 9223372036854775806"})
    void aLieIsThePluginsFailure(long start, long period) {
        walksAHundredStepsAndProposes(new Lap(start, period));
        assertThatThrownBy(() -> run().value(1_000_000))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("stand-in");
    }

    @Test
    void soIsProposingNothingOrThrowing() {
        assertThatThrownBy(() -> run().cycle())
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("returned null");
        when(detector.find(any())).thenThrow(new IllegalStateException("broken"));
        assertThatThrownBy(() -> run().cycle())
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("broken");
    }
}
