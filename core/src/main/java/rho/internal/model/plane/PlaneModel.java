package rho.internal.model.plane;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.UnaryOperator;
import rho.grid.CellRule;
import rho.grid.Plane;
import rho.internal.cells.ShortOfMemory;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.ShortcutOrbit;
import rho.internal.cycle.WithProof;
import rho.internal.model.EngineModel;
import rho.internal.model.PlainModel;
import rho.spi.Evidence;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;

/** A cellular automaton without edges. Hashlife reaches any step, whether or not the pattern repeats. */
public record PlaneModel(CellRule rule) implements EngineModel<Plane> {
    /** So few steps need no argument: they count as simulated. */
    private static final int NEAR = 32;

    @Override
    public Plane step(Plane plane) {
        return rule.step(plane);
    }

    @Override
    public String name() {
        return "plane";
    }

    @Override
    public Orbit<Plane> orbit(Plane first, RunContext context) {
        Clock clock = context.clock();
        UnaryOperator<Plane> step = plane -> rule.advance(plane, BigInteger.ONE, clock::check);
        return new PlaneOrbit(PlainModel.orbit(first, step, context), context);
    }

    private final class PlaneOrbit extends ShortcutOrbit<Plane> {
        private final RunContext context;
        private final Clock clock;
        private Optional<Loop> upToAShift = Optional.empty();

        /** The last step that was jumped to. A range of far steps goes on from there. */
        private BigInteger lastStep = BigInteger.ZERO;

        private Plane last;

        PlaneOrbit(Orbit<Plane> stepping, RunContext context) {
            super(stepping);
            this.context = context;
            this.clock = context.clock();
            this.last = walk().at(0);
        }

        /** A search that is only on the side, as for a question, spares itself the cost of looking for a shift. */
        @Override
        public Optional<Loop> loopWithin(long limit) {
            return upToAShift.or(() -> super.loopWithin(limit));
        }

        @Override
        public Loop loop() {
            Loop loop = loopWithin(0).orElseGet(() -> new ShiftSearch(rule, walk().at(0), context).loop());
            upToAShift = Optional.of(loop);
            return loop;
        }

        @Override
        public WithProof<Plane> state(BigInteger step) {
            boolean goesOn = step.compareTo(lastStep) >= 0;
            last = goesOn ? jump(last, step.subtract(lastStep)) : jump(walk().at(0), step);
            lastStep = step;
            if (Laps.limit(step) <= NEAR) {
                return new WithProof<>(last, ProofNode.steps(step));
            }
            return new WithProof<>(
                    last,
                    ProofNode.of(
                            Argument.HASHLIFE,
                            Evidence.PROVED,
                            working -> working.line("a cell sees only its neighbours, so equal squares of cells have"
                                            + " equal futures in their middles")
                                    .line("step " + step + " was put together from those futures, which were each"
                                            + " worked out once (Hashlife)")));
        }

        private Plane jump(Plane from, BigInteger steps) {
            try {
                return steps.signum() == 0 ? from : rule.advance(from, steps, clock::check);
            } catch (OutOfTimeException timeout) {
                String reason = clock.outOfTime() + " in one jump of Hashlife, which ";
                throw ShortOfMemory.ledTo(timeout)
                        ? new OutOfTimeException(reason + "was short of memory", Remedy.LARGER_HEAP)
                        : new OutOfTimeException(reason + "is quick only where a pattern repeats itself");
            }
        }
    }
}
