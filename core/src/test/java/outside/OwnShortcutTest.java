package outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rho.engine.Answer;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.engine.Simulation;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.OutOfTimeException;
import rho.spi.PluginException;
import rho.spi.Shortcut;
import rho.spi.Spec;
import rho.spi.Steps;

/** A stranger's shortcut, written against the public SPI alone. */
class OwnShortcutTest {
    private static final long TOP = 1_000_000_000_000L;

    /** Counts up to a top, and then starts again at 5. */
    private static Setup counting(Shortcut<Long> shortcut) {
        return Rho.load().puzzle(() -> new Modelled<Long>() {
            @Override
            public Long parse(Input input) {
                return 0L;
            }

            @Override
            public Model<Long> model() {
                return Model.skipping(n -> n == TOP ? 5 : n + 1, shortcut);
            }

            @Override
            public void declare(Spec<Long> spec) {
                spec.question("first", run -> run.first(n -> n > 0 && n % 777 == 0));
                spec.example("-").value(100, 100);
            }
        });
    }

    private static Optional<Shortcut.Skip<Long>> by(long steps, long to) {
        return steps > 0 ? Optional.of(new Shortcut.Skip<>(to, steps)) : Optional.empty();
    }

    private static Optional<Shortcut.Skip<Long>> toTheTop(Long n, Shortcut.Request request) {
        long steps = request.atMost(TOP - n);
        request.explain(() -> "nothing happens below the top");
        return by(steps, n + steps);
    }

    @Test
    void itReachesFarStepsAndTheLoopAndLeavesQuestionsRight() {
        Simulation run = counting(OwnShortcutTest::toTheTop).start();
        BigInteger far = BigInteger.TEN.pow(100);
        Answer answer = run.value(far);
        assertThat(answer.text())
                .isEqualTo(far.subtract(BigInteger.valueOf(5))
                        .mod(BigInteger.valueOf(TOP - 4))
                        .add(BigInteger.valueOf(5))
                        .toString());
        assertThat(answer.evidence()).isEqualTo(Evidence.PROVED);
        assertThat(answer.proof().toString()).contains("nothing happens below the top");
        assertThat(run.cycle())
                .isEqualTo(new Cycle(
                        BigInteger.valueOf(5), BigInteger.valueOf(TOP - 4), BigInteger.ZERO, Evidence.PROVED));
        assertThat(run.answer("first").text()).isEqualTo("777");
        assertThat(run.sum(new Steps(BigInteger.valueOf(TOP), BigInteger.valueOf(TOP + 2)))
                        .text())
                .isEqualTo("" + (TOP + 5 + 6));
        assertThat(counting(OwnShortcutTest::toTheTop).check()).isEmpty();
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault(
                        "one too few in each skip",
                        (n, request) -> by(request.atMost(9), n + request.atMost(9) - 1),
                        "disagrees with plain steps"),
                fault(
                        "one past the top",
                        (n, request) -> by(request.atMost(TOP + 1 - n), n + request.atMost(TOP + 1 - n)),
                        "a shorter skip and a plain step"),
                fault(
                        "an overflow",
                        (n, request) -> by(request.atMost(TOP - n), n + (int) request.atMost(TOP - n)),
                        "disagrees"),
                fault("further than it may", (n, request) -> by(TOP - n, TOP), "where it may take 1 to"),
                fault("no step at all", (n, request) -> Optional.of(new Shortcut.Skip<>(n, 0)), "took 0 steps"));
    }

    private static Arguments fault(String name, Shortcut<Long> shortcut, String message) {
        return Arguments.of(Named.of(name, shortcut), message);
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultyOneIsRefused(Shortcut<Long> shortcut, String message) {
        assertThatThrownBy(() -> counting(shortcut).start().value(3 * TOP))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining(message);
    }

    @Test
    void itIsGivenTheDeadline() {
        Setup endless = counting((n, request) -> {
            while (true) {
                request.checkTime();
            }
        });
        assertThatThrownBy(() -> endless.timeout(Duration.ofMillis(50)).start().value(TOP))
                .isInstanceOf(OutOfTimeException.class);
    }
}
