package rho.cli.command;

import com.google.inject.AbstractModule;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.Provides;
import com.google.inject.ProvisionException;
import com.google.inject.Scope;
import java.util.Optional;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.engine.Plugin;
import rho.engine.Rho;
import rho.engine.Setup;

/** Provides the plugins. A command asks for them through {@link #load} while it runs, so they load under the timeout. */
public final class PluginWiring extends AbstractModule {
    /** Each run has a thread of its own, and its plugins are let go with it. */
    private static final class RunScope implements Scope {
        @Override
        public <T> Provider<T> scope(Key<T> key, Provider<T> unscoped) {
            return ThreadLocal.withInitial(unscoped::get)::get;
        }
    }

    @Override
    protected void configure() {
        bindScope(PerRun.class, new RunScope());
    }

    /** What {@code ServiceLoader} finds on the class path, and then what the plugin folders hold. */
    @Provides
    @PerRun
    Rho catalogue(PluginFolders folders) {
        return folders.load();
    }

    @Provides
    Setup puzzle(Rho catalogue, Options options) {
        return catalogue.puzzle(options.operand(0));
    }

    @Provides
    Optional<Plugin> detector(Rho catalogue, Options options) {
        return options.one(Flag.DETECTOR).map(catalogue::detector);
    }

    /** Throws a failure to load as it is, without Guice's wrapping. */
    static <T> T load(Provider<T> provider) {
        try {
            return provider.get();
        } catch (ProvisionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
