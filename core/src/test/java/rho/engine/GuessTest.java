package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;

/** A guess stands in only where it was asked for, and no proof came soon. */
class GuessTest {
    private static final BigInteger FAR = BigInteger.TEN.pow(18);

    private static String said(Answer answer) {
        return answer + " " + answer.evidence();
    }

    @Test
    void itIsTakenForStepsAndQuestionsOfAnyState() {
        Simulation counter = Toys.plain(() -> 0L, n -> n + 2, spec -> spec.question("far", run -> run.value(FAR)))
                .guess()
                .start();
        assertThat(Stream.of(counter.value(FAR), counter.answer("far"), counter.value(1000))
                        .map(GuessTest::said))
                .containsExactly("2000000000000000000 observed", "2000000000000000000 observed", "2000 simulated");
        Simulation tooNarrow = Toys.plain(() -> 0, n -> n + 1)
                .timeout(Duration.ofSeconds(1))
                .guess()
                .start();
        assertThatThrownBy(() -> tooNarrow.frame(tooNarrow.value(FAR)))
                .isInstanceOf(NoAnswerException.class)
                .hasMessageContaining("no state or frame");
        Setup inPlace = Toys.RHO.puzzle(() -> new Modelled<long[]>() {
            @Override
            public long[] parse(Input input) {
                return new long[1];
            }

            @Override
            public Model<long[]> model() {
                return Model.inPlace(count -> count[0] += 3);
            }

            @Override
            public Object value(long[] count) {
                return count[0];
            }
        });
        assertThat(said(inPlace.guess().start().value(FAR))).isEqualTo("3000000000000000000 observed");
    }

    @Test
    void aProofThatComesSoonWinsAndWithoutAskingAnyProofDoes() {
        assertThat(said(Toys.plain(() -> 0L, n -> (n + 1) % 1_000_003)
                        .guess()
                        .start()
                        .value(FAR)))
                .isEqualTo("999976 proved");
        assertThat(said(Toys.plain(() -> 0L, n -> (n + 1) % 60_000_011).start().value(FAR)))
                .isEqualTo("6700279 proved");
    }

    @Test
    void theDetectorsTakeTheirParameters() {
        Setup counter = Toys.plain(() -> 0L, n -> n + 2).guess().set("watch", "77");
        assertThat(counter.start().value(FAR).proof().figures()).containsEntry("watched", BigInteger.valueOf(77 + 16));
    }

    @Test
    void noiseGetsNone() {
        Setup noise = Toys.plain(() -> 1L, n -> n * 6364136223846793005L + (n >>> 31))
                .guess()
                .timeout(Duration.ofSeconds(2));
        assertThatThrownBy(() -> noise.start().value(FAR))
                .isInstanceOf(OutOfTimeException.class)
                .hasMessageNotContaining("guess");
    }

    /** By the clock of the run, a step takes a microsecond, and step 10,000 takes two seconds. */
    @Test
    void oneLongPauseDoesNotPutANearStepOutOfReach() {
        class Time {
            transient long nanos;
        }
        Time time = new Time();
        List<Answer> guesses = new ArrayList<>();
        Answer answer = Toys.plain(() -> 0L, n -> {
                    time.nanos += n == 10_000 && time.nanos < 1_000_000_000 ? 2_000_000_000 : 1000;
                    return n + 1;
                })
                .timeFrom(() -> time.nanos)
                .timeout(Duration.ofSeconds(60))
                .onGuess(guesses::add)
                .start()
                .value(1_000_000);
        assertThat(answer.value()).isEqualTo(1_000_000L);
        assertThat(guesses).isEmpty();
    }
}
