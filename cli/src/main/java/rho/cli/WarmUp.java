package rho.cli;

import com.google.inject.Inject;
import java.lang.annotation.Annotation;
import java.util.List;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Grammar;
import rho.cli.terminal.Syntax;
import rho.engine.Rho;
import rho.spi.Input;
import rho.spi.Puzzle;
import rho.spi.Spec;

/**
 * Most of a short run is spent on loading classes, and about half of that for Guice. While Guice starts, this loads the
 * other half on another core, by using each part once.
 */
final class WarmUp implements Runnable {
    private static final Thread THREAD = new Thread(new WarmUp(), "rho-warm-up");

    /** A puzzle with nothing to work out. */
    private static final class Still implements Puzzle<Long> {
        @Override
        public void declare(Spec<Long> spec) {
            spec.question("far", run -> run.value(1_000_000_000));
        }

        @Override
        public Long parse(Input input) {
            return input.number();
        }

        @Override
        public Long step(Long state) {
            return state;
        }
    }

    static void start() {
        THREAD.setDaemon(true);
        THREAD.start();
    }

    /** Two threads that initialize the same classes in different orders can deadlock, so their user waits first. */
    static void await() {
        try {
            THREAD.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void run() {
        // Guice will soon read these annotations, and each kind needs a proxy class.
        Annotation[] unused = Inject.class.getAnnotations();
        new Grammar(List.of(new Syntax("any", "FILE", "", Flag.STEPS)), help -> {})
                .parse("any", "file", "--steps", "1");
        Rho.load().puzzle(new Still()).text("0").start().answer("far");
    }
}
