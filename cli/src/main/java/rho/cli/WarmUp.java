package rho.cli;

import com.google.inject.Binder;
import com.google.inject.Guice;
import com.google.inject.Module;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.name.Names;

/**
 * Guice takes longer to initialize than parsing the arguments and finding the plugins take together. So it starts
 * meanwhile, on another core, with an injector that is thrown away.
 */
final class WarmUp implements Runnable, Module {
    private static final Thread THREAD = new Thread(new WarmUp(), "rho-warm-up");

    static void start() {
        THREAD.setDaemon(true);
        THREAD.start();
    }

    /** Two threads that initialize the same classes in different orders can deadlock, so Guice's user waits first. */
    static void await() {
        try {
            THREAD.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void run() {
        Guice.createInjector(this);
    }

    @Override
    public void configure(Binder binder) {
        MapBinder.newMapBinder(binder, String.class, String.class, Names.named("unused"))
                .addBinding("")
                .toInstance("");
    }
}
