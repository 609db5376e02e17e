package rho.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Inject;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import rho.engine.Rho;
import rho.spi.Input;
import rho.spi.Puzzle;
import rho.spi.Spec;

/**
 * Most of a short run is spent on loading classes, and about half of that for Guice. So another core starts Guice once
 * for nothing, while this one parses the arguments and then uses the library once.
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

    /** Uses the annotations that the real wiring does, since each kind needs a proxy class. */
    static final class Sample extends AbstractModule {
        @Inject
        Sample() {}

        @Provides
        @Singleton
        String word() {
            return "";
        }
    }

    static void start() {
        THREAD.setDaemon(true);
        THREAD.start();
    }

    /** Two threads that initialize the same classes in different orders can deadlock, so Guice's user waits first. */
    static void finish() {
        if (THREAD.isAlive()) {
            Rho.load().puzzle(new Still()).text("0").start().answer("far");
        }
        try {
            THREAD.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void run() {
        Guice.createInjector(new Sample()).getInstance(Sample.class);
    }
}
