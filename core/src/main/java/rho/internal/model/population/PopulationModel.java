package rho.internal.model.population;

import java.util.Collection;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.RunContext;
import rho.internal.model.EngineModel;
import rho.internal.model.PlainModel;
import rho.spi.Counts;

/** Things that multiply. The counts of a step are a linear function of those before, so they obey a recurrence. */
public record PopulationModel<K>(Function<K, ? extends Collection<K>> offspring, UnaryOperator<Counts<K>> rule)
        implements EngineModel<Counts<K>> {
    @Override
    public Counts<K> step(Counts<K> counts) {
        return rule.apply(counts);
    }

    @Override
    public String name() {
        return "population";
    }

    @Override
    public Orbit<Counts<K>> orbit(Counts<K> first, RunContext context) {
        first.asMap().keySet().forEach(Kinds::requireAValue);
        return new PopulationOrbit<>(PlainModel.orbit(first, rule, context), first, offspring, context.clock());
    }
}
