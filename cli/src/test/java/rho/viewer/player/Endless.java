package rho.viewer.player;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.grid.Grid;
import rho.grid.Size;
import rho.spi.Input;
import rho.spi.Puzzle;

/** A counter, which never repeats. It knows how many threads are still at work on a far step. */
public final class Endless {
    /** Beyond the timeline of the first steps. */
    private static final long FAR = 1000;

    private final Set<Thread> workers = ConcurrentHashMap.newKeySet();

    public Setup setup() {
        return Rho.load().puzzle(() -> new Counter(this)).text("0");
    }

    public long workers() {
        return workers.stream().filter(Thread::isAlive).count();
    }

    private static final class Counter implements Puzzle<Long> {
        /** What is transient is no part of the puzzle's state. */
        private final transient Endless owner;

        Counter(Endless owner) {
            this.owner = owner;
        }

        @Override
        public Long parse(Input input) {
            return 0L;
        }

        @Override
        public Long step(Long n) {
            if (n % FAR == FAR - 1) {
                owner.workers.add(Thread.currentThread());
            }
            return n + 1;
        }

        @Override
        public Optional<Grid> frame(Long n) {
            return Optional.of(Grid.of(new Size(8, 1), '.', (x, y) -> (n >> x & 1) == 0 ? '.' : '#'));
        }
    }
}
