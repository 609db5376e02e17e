package rho.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import rho.internal.check.FrameDetectorChecks.Call;
import rho.internal.load.Blame;
import rho.internal.load.Context;
import rho.spi.FrameDetector;
import rho.spi.Problem;

/** Calls one detector from several threads at once, as a scan does, and compares the scores with those of one thread. */
final class ParallelCalls {
    private static final int THREADS = 4;

    /** Enough that calls overlap many times, even where the threads take turns on one core. */
    private static final int CALLS = 2000;

    private ParallelCalls() {}

    static Optional<Problem> mistake(FrameDetector detector, List<Call> calls, double[] expected) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        List<CompletableFuture<Optional<String>>> threads = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            int first = thread;
            threads.add(CompletableFuture.supplyAsync(
                    () -> Context.within(loader, () -> fault(detector, calls, expected, first)),
                    ParallelCalls::onItsOwnThread));
        }
        List<String> faults =
                threads.stream().flatMap(thread -> thread.join().stream()).toList();
        return faults.stream()
                .findFirst()
                .map(fault -> new Problem(
                        "when several threads call the detector at once, " + fault,
                        "keep what one call works on in local variables, not in fields"));
    }

    private static void onItsOwnThread(Runnable work) {
        Thread thread = new Thread(work, "rho-detector-check");
        thread.setDaemon(true);
        thread.start();
    }

    private static Optional<String> fault(FrameDetector detector, List<Call> calls, double[] expected, int first) {
        for (int turn = 0; turn < CALLS; turn++) {
            int i = (first + turn) % calls.size();
            try {
                double score = calls.get(i).score().applyAsDouble(detector);
                if (FrameDetectorChecks.differ(score, expected[i])) {
                    return Optional.of(calls.get(i).name() + " is " + score + ", and not " + expected[i]);
                }
            } catch (RuntimeException e) {
                return Optional.of(
                        calls.get(i).name() + " fails: " + Blame.on(e).getMessage());
            }
        }
        return Optional.empty();
    }
}
