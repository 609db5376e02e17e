package rho.internal.model.parts;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.internal.model.EngineModel;
import rho.internal.purity.Keeper;
import rho.internal.purity.Kept;
import rho.internal.purity.Mistakes;
import rho.spi.Evidence;
import rho.spi.Explanation;
import rho.spi.Problem;

/** Parts that never affect each other. The whole is in its loop once they all are, and comes back when they all do. */
public record PartsModel<P>(EngineModel<P> each) implements EngineModel<List<P>> {
    @Override
    public List<P> step(List<P> parts) {
        return parts.stream().map(each::step).toList();
    }

    @Override
    public String name() {
        return "parts";
    }

    @Override
    public Object comparable(List<P> parts) {
        return parts.stream().map(each::comparable).toList();
    }

    @Override
    public Orbit<List<P>> orbit(List<P> first, RunContext context) {
        List<Orbit<P>> parts = new ArrayList<>();
        for (P part : first) {
            parts.add(each.orbit(Mistakes.refuseNull(part, "parse"), context));
        }
        return new PartsOrbit<>(parts);
    }

    @Override
    public Orbit<List<P>> liveOrbit(Kept<List<P>> start, RunContext context) {
        List<Orbit<P>> parts = new ArrayList<>();
        for (P part : start.restore()) {
            parts.add(each.liveOrbit(context.keeper().keep(Mistakes.refuseNull(part, "parse")), context));
        }
        return new PartsOrbit<>(parts);
    }

    @Override
    public EngineModel<List<P>> live(Keeper keeper) {
        return new PartsModel<>(each.live(keeper));
    }

    @Override
    public boolean changesItsState() {
        return each.changesItsState();
    }

    @Override
    public Optional<Object> repeating(List<P> parts) {
        return Optional.of(
                parts.stream().flatMap(part -> each.repeating(part).stream()).toList());
    }

    @Override
    public Optional<Problem> check(List<P> first, Clock clock) {
        return first.stream().flatMap(part -> each.check(part, clock).stream()).findFirst();
    }

    @Override
    public String mendForShortcut() {
        return each.mendForShortcut();
    }

    private record PartsOrbit<P>(List<Orbit<P>> parts) implements Orbit<List<P>> {
        @Override
        public WithProof<List<P>> state(BigInteger step) {
            List<P> states = new ArrayList<>(parts.size());
            List<ProofNode> proofs = new ArrayList<>(parts.size());
            boolean whole = true;
            boolean stepped = true;
            for (Orbit<P> part : parts) {
                WithProof<P> state = part.state(step);
                states.add(state.value());
                proofs.add(state.proof());
                whole &= state.proof().whole();
                stepped &= state.proof().evidence() == Evidence.SIMULATED;
            }
            if (stepped) {
                return new WithProof<>(Collections.unmodifiableList(states), ProofNode.steps(step));
            }
            boolean allByLaps = whole;
            Consumer<Explanation> working = out -> {
                if (allByLaps) {
                    explainTogether(out, loopWithin(0).orElseThrow(), step);
                }
                out.line("each part was followed alone:");
            };
            return new WithProof<>(
                    Collections.unmodifiableList(states),
                    new ProofNode(Argument.PARTS, Evidence.SIMULATED, whole, working, proofs));
        }

        @Override
        public LongFunction<List<P>> states() {
            List<LongFunction<P>> each = new ArrayList<>();
            for (Orbit<P> part : parts) {
                each.add(part.states());
            }
            return step -> {
                List<P> states = new ArrayList<>(each.size());
                for (LongFunction<P> part : each) {
                    states.add(part.apply(step));
                }
                return Collections.unmodifiableList(states);
            };
        }

        @Override
        public boolean reaches(BigInteger step, long limit) {
            boolean all = true;
            for (Orbit<P> part : parts) {
                all &= part.reaches(step, limit);
            }
            return all;
        }

        /** A part that has found its loop walks no further, so this is the step of those that are still searching. */
        @Override
        public BigInteger reached() {
            return parts.stream().map(Orbit::reached).reduce(BigInteger.ZERO, BigInteger::max);
        }

        /** The division that someone would make who had stepped all the parts together. */
        private static void explainTogether(Explanation working, Loop loop, BigInteger step) {
            BigInteger[] split = step.subtract(loop.start()).divideAndRemainder(loop.period());
            BigInteger from = loop.start().add(split[1]);
            working.figure("start", loop.start())
                    .figure("period", loop.period())
                    .figure("laps", split[0])
                    .figure("from", from)
                    .line("together, the parts repeat from step " + loop.start() + " on, with period " + loop.period())
                    .line("step " + step + " = " + from + " + " + split[0] + " laps x " + loop.period()
                            + ", so its state is that of step " + from);
        }

        @Override
        public Optional<Loop> loopWithin(long limit) {
            List<Loop> loops = new ArrayList<>();
            for (Orbit<P> part : parts) {
                Optional<Loop> loop = part.loopWithin(limit);
                if (loop.isEmpty()) {
                    return loop;
                }
                loops.add(loop.get());
            }
            return Optional.of(joined(loops));
        }

        @Override
        public Loop loop() {
            return joined(parts.stream().map(Orbit::loop).toList());
        }

        private static Loop joined(List<Loop> loops) {
            BigInteger start = loops.stream().map(Loop::start).reduce(BigInteger.ZERO, BigInteger::max);
            BigInteger period = loops.stream().map(Loop::period).reduce(BigInteger.ONE, Laps::lcm);
            Consumer<Explanation> working = out -> out.figure("start", start)
                    .figure("period", period)
                    .line("the parts are all in their loops from step " + start
                            + ", and the least common multiple of their periods is " + period + ":");
            List<ProofNode> proofs = loops.stream().map(Loop::proof).toList();
            boolean whole = loops.stream().allMatch(Loop::isWhole);
            return new Loop(
                    start,
                    period,
                    BigInteger.ZERO,
                    new ProofNode(Argument.PARTS, Evidence.PROVED, whole, working, proofs));
        }

        @Override
        public Optional<WithProof<Optional<BigInteger>>> first(Object test, long failed, Clock clock) {
            return test instanceof AllParts<?> all
                    ? AlignedParts.after(failed, parts, all.over(), clock)
                    : Optional.empty();
        }

        @Override
        public Walk<List<P>> walk() {
            return new PartsWalk<>(parts.stream().map(Orbit::walk).toList());
        }
    }
}
