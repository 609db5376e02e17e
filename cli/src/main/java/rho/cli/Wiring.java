package rho.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.name.Named;
import com.google.inject.name.Names;
import java.util.Map;
import rho.engine.Plugin;
import rho.engine.Rho;

/** Puts the discovered plugins into map bindings, and offers the commands what they need. */
final class Wiring extends AbstractModule {
    private final Rho found;
    private final Options options;
    private final Host host;
    private final Output output;
    private final Progress progress;

    Wiring(Rho found, Options options, Host host, Output output, Progress progress) {
        this.found = found;
        this.options = options;
        this.host = host;
        this.output = output;
        this.progress = progress;
    }

    @Override
    protected void configure() {
        bindAll("puzzles", found.puzzles());
        bindAll("detectors", found.detectors());
        bind(Options.class).toInstance(options);
        bind(Host.class).toInstance(host);
        bind(Output.class).toInstance(output);
        bind(Progress.class).toInstance(progress);
    }

    private void bindAll(String kind, Map<String, Plugin> plugins) {
        MapBinder<String, Plugin> map = MapBinder.newMapBinder(binder(), String.class, Plugin.class, Names.named(kind));
        plugins.forEach((name, plugin) -> map.addBinding(name).toInstance(plugin));
    }

    @Provides
    @Singleton
    Rho rho(@Named("puzzles") Map<String, Plugin> puzzles, @Named("detectors") Map<String, Plugin> detectors) {
        return new Rho(puzzles, detectors, found.failures());
    }
}
