package rho.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.name.Names;
import java.util.Map;
import rho.engine.Plugin;
import rho.engine.Rho;

/**
 * Puts the discovered plugins into map bindings, and offers the commands what they need. It binds by hand where an
 * annotation would do, because each kind of annotation that Guice reads costs a proxy class at every start.
 */
final class Wiring extends AbstractModule {
    private static final Key<Map<String, Plugin>> PLUGINS = new Key<>() {};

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
        Provider<Map<String, Plugin>> puzzles = bindAll("puzzles", found.puzzles());
        Provider<Map<String, Plugin>> detectors = bindAll("detectors", found.detectors());
        Provider<Rho> rho = () -> new Rho(puzzles.get(), detectors.get(), found.failures());
        bind(Rho.class).toProvider(rho);
        bind(Options.class).toInstance(options);
        bind(Host.class).toInstance(host);
        bind(Output.class).toInstance(output);
        bind(Progress.class).toInstance(progress);
    }

    private Provider<Map<String, Plugin>> bindAll(String kind, Map<String, Plugin> plugins) {
        MapBinder<String, Plugin> map = MapBinder.newMapBinder(binder(), String.class, Plugin.class, Names.named(kind));
        plugins.forEach((name, plugin) -> map.addBinding(name).toInstance(plugin));
        return getProvider(PLUGINS.withAnnotation(Names.named(kind)));
    }
}
