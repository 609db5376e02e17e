package rho.internal.model.parts;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Clock;
import rho.internal.cycle.Congruences;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.PassingSteps;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.Walk;
import rho.internal.cycle.WithProof;
import rho.spi.Evidence;
import rho.spi.Explanation;

/** The first step at which all parts pass a test, from the steps of its own lap at which each does. */
final class AlignedParts {
    private AlignedParts() {}

    /** Looks beyond a step up to which all have failed. Returns nothing until every part has gone round a whole loop. */
    static <P> Optional<WithProof<Optional<BigInteger>>> after(
            long failed, List<Orbit<P>> parts, AllParts<P> test, Clock clock) {
        List<Loop> loops = new ArrayList<>();
        for (Orbit<P> part : parts) {
            Optional<Loop> loop = part.loopWithin(failed)
                    .filter(found -> (found.isWhole() || test.seesOnlyShapes()) && found.endsBy(failed));
            if (loop.isEmpty()) {
                return Optional.empty();
            }
            loops.add(loop.get());
        }
        List<PassingSteps> hits = new ArrayList<>();
        List<ProofNode> proofs = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            PassingSteps passing = hits(parts.get(index).walk(), loops.get(index), test, index);
            hits.add(passing);
            proofs.add(proof(index, loops.get(index), passing));
        }
        Optional<BigInteger> step = new Congruences(hits, clock).leastAbove(BigInteger.valueOf(failed));
        Consumer<Explanation> working =
                out -> out.line(step.map(found -> "none of the steps up to " + failed + " passes, and " + found
                                + " is the first after them that suits every part, by the Chinese remainder theorem:")
                        .orElse("the parts never pass at the same step, by the Chinese remainder theorem"));
        return Optional.of(
                new WithProof<>(step, new ProofNode(Argument.FIRST, Evidence.PROVED, false, working, proofs)));
    }

    private static <P> PassingSteps hits(Walk<P> part, Loop loop, AllParts<P> test, int index) {
        int period = loop.period().intValueExact();
        long start = loop.start().longValueExact();
        BitSet passing = new BitSet(period);
        for (long step = start; step < start + period; step++) {
            passing.set((int) (step % period), test.each().test(part.at(step), index));
        }
        return new PassingSteps(period, passing);
    }

    private static ProofNode proof(int index, Loop loop, PassingSteps hits) {
        return new ProofNode(
                Argument.LAP,
                loop.proof().evidence(),
                loop.isWhole(),
                working -> working.figure("start", loop.start())
                        .figure("period", loop.period())
                        .line("from step " + loop.start() + " on, part " + index + " passes at the steps that leave "
                                + hits),
                List.of());
    }
}
