package rho.internal.model.population;

import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.Searches;
import rho.internal.model.PlainStructure;
import rho.internal.model.Structure;
import rho.internal.purity.Equality;
import rho.spi.Counts;

/** Things that multiply. The counts of a step are a linear function of those before, so they obey a recurrence. */
public record PopulationStructure<K>(UnaryOperator<Counts<K>> rule, Function<K, ? extends Collection<K>> offspring)
        implements Structure<Counts<K>> {
    @Override
    public Counts<K> step(Counts<K> counts) {
        return rule.apply(counts);
    }

    @Override
    public Optional<Object> repeating(Counts<K> counts) {
        return Optional.empty();
    }

    @Override
    public Orbit<Counts<K>> orbit(Counts<K> first, Searches searches) {
        first.asMap().keySet().forEach(Equality::require);
        return new PopulationOrbit<>(
                new PlainStructure<>(rule).orbit(first, searches), first, offspring, searches.clock());
    }
}
