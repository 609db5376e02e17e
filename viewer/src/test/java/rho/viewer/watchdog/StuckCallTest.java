package rho.viewer.watchdog;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rho.engine.Rho;
import rho.engine.Simulation;

/** The watchdog gives up before the library does, while a sample of the stack shows the plugin. */
@Timeout(60)
class StuckCallTest {
    @TempDir
    Path folder;

    private Watchdog<?> overdueInStep(String body) throws IOException {
        Path file = Files.writeString(folder.resolve("Slow.java"), """
                import rho.spi.*;
                public class Slow implements Puzzle<Long> {
                public Long parse(Input input) { return 0L; }
                public Long step(Long n) { %s return n + 1; }
                }
                """.formatted(body));
        AtomicReference<Thread> worker = new AtomicReference<>();
        Simulation run = Rho.load().puzzle(file.toString()).start();
        return new Workers(Patience.USUAL)
                .start(
                        () -> {
                            worker.set(Thread.currentThread());
                            return run.value(BigInteger.TEN.pow(15));
                        },
                        () -> Optional.ofNullable(worker.get())
                                .filter(StuckCallTest::isInStep)
                                .map(thread -> "late"));
    }

    private static boolean isInStep(Thread worker) {
        return Stream.of(worker.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals("Slow"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java.math.BigInteger.valueOf(n + 3).pow(20_000);",
                "java.util.concurrent.locks.LockSupport.parkNanos(5_000_000);"
            })
    void callsThatReturnAreNotBlamed(String slow) throws IOException {
        assertThatThrownBy(overdueInStep(slow)::await).hasMessage("late");
    }

    @Test
    void aWaitThatOnlyAnInterruptEndsIsBlamed() throws IOException {
        String waits =
                "try { Thread.sleep(Long.MAX_VALUE); } catch (InterruptedException e) { throw new IllegalStateException(e); }";
        assertThatThrownBy(overdueInStep(waits)::await).hasMessageContaining("stuck at Slow.java:4");
    }
}
