package outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import rho.engine.Answer;
import rho.engine.DetectorCheck;
import rho.engine.Rho;
import rho.engine.Simulation;
import rho.spi.Evidence;
import rho.spi.Explanation;
import rho.spi.Formula;
import rho.spi.FormulaDetector;
import rho.spi.Input;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Puzzle;

/** A stranger's formula detector, written against the public SPI alone. */
class OwnFormulaTest {
    /** Says that the value stays what it last was, from a given step on. */
    private record Stays(int since) implements FormulaDetector {
        @Override
        public int stepsToWatch() {
            return 100;
        }

        @Override
        public Optional<Formula> propose(List<BigInteger> values) {
            return Optional.of(new Formula() {
                @Override
                public long start() {
                    return since < 0 ? values.size() - 1 : since;
                }

                @Override
                public BigInteger value(BigInteger step) {
                    return values.get(values.size() - 1);
                }

                @Override
                public void explain(Explanation working) {
                    working.line("the value stays");
                }
            });
        }
    }

    /** Its value rises up to step 500. */
    private static final class Rising implements Puzzle<Long> {
        @Override
        public Long parse(Input input) {
            return 0L;
        }

        @Override
        public Long step(Long n) {
            return n + 1;
        }

        @Override
        public Object value(Long n) {
            return Math.min(n, 500);
        }
    }

    private static Simulation rising(int since) {
        return Rho.load().puzzle(Rising::new).detector(new Stays(since)).start();
    }

    @Test
    void aProposalCountsOnlyOnceItFitsValuesThatTheDetectorHasNotSeen() {
        Answer far = rising(-1).value(1_000_000_000_000L);
        assertThat(List.of(far.value(), far.evidence())).containsExactly(500L, Evidence.OBSERVED);
        assertThat(far.proof().lines()).contains("the value stays");
        assertThatThrownBy(rising(-1)::cycle)
                .isInstanceOf(NoAnswerException.class)
                .hasMessageContaining("no laps");
    }

    @Test
    void oneThatMissesWhatWasShownFailsTheRunAndTheChecks() {
        assertThatThrownBy(() -> rising(0).value(1_000_000))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("value of step 0");
        assertThat(DetectorCheck.of(() -> new Stays(0)).problems())
                .singleElement()
                .asString()
                .contains("a steady fall");
        assertThat(DetectorCheck.of(() -> new Stays(-1)).problems()).isEmpty();
    }
}
