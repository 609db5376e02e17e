import java.util.ArrayDeque;
import java.util.Deque;
import rho.spi.*;

/**
 * A cycle detector: Gabriel Nivasch's stack algorithm. The stack holds the moments whose hash no later one has
 * undercut. The loop's lowest is never popped, so it is met again within two laps, and the stack stays small.
 */
public class Nivasch implements CycleDetector {
    @Override
    public Lap find(Moment start) {
        Deque<Moment> stack = new ArrayDeque<>();
        for (Moment now = start; ; now = now.next()) {
            while (!stack.isEmpty() && rank(stack.peek()) > rank(now)) {
                stack.pop();
            }
            for (Moment then : stack) {
                if (rank(then) != rank(now)) {
                    break;
                } else if (then.equals(now)) {
                    return Lap.between(then, now);
                }
            }
            stack.push(now);
        }
    }

    /** Scrambled, because states that count upward would otherwise all stay on the stack. */
    private static int rank(Moment moment) {
        return moment.hashCode() * 0x9E3779B9;
    }

    @Override
    public void declare(DetectorSpec spec) {
        spec.about("Nivasch's stack: at most two laps, in little memory");
    }
}
