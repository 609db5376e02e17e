package rho.internal.cycle;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import rho.spi.Evidence;
import rho.spi.Explanation;

/**
 * One argument that an answer rests on, with the arguments that it rests on in turn.
 *
 * @param kind the argument's name, as in JSON
 * @param evidence the weakest evidence in this whole tree
 * @param whole whether it shows that the whole state repeats, and not merely a shape or the values
 * @param working writes the argument out, which most answers never need; it must not call the plugin
 */
public record ProofNode(
        Argument kind, Evidence evidence, boolean whole, Consumer<Explanation> working, List<ProofNode> parts) {
    public ProofNode {
        for (ProofNode part : parts) {
            evidence = evidence.and(part.evidence());
        }
    }

    /** An argument that stands alone, and does not show that the whole state repeats. */
    public static ProofNode of(Argument kind, Evidence evidence, Consumer<Explanation> working) {
        return new ProofNode(kind, evidence, false, working, List.of());
    }

    /** Every step was run. */
    public static ProofNode steps(BigInteger step) {
        return of(
                Argument.STEPS,
                Evidence.SIMULATED,
                working -> working.figure("from", step)
                        .line(step.signum() == 0 ? "step 0 is the input" : "every step up to " + step + " was run"));
    }

    /** Something that is taken on trust. */
    public static ProofNode assumption(String reason) {
        return of(Argument.ASSUMPTION, Evidence.OBSERVED, working -> working.line("assumed: " + reason));
    }

    public boolean isAssumption() {
        return kind == Argument.ASSUMPTION;
    }

    /** This argument, resting on one more. */
    public ProofNode and(ProofNode part) {
        List<ProofNode> all = new ArrayList<>(parts);
        all.add(part);
        return new ProofNode(kind, evidence, whole, working, all);
    }

    /** Whether a state that this proves is true only at its top. */
    public boolean restsOnAWindow() {
        boolean rests = kind == Argument.WINDOW;
        for (ProofNode part : parts) {
            rests |= part.restsOnAWindow();
        }
        return rests;
    }
}
