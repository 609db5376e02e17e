package rho.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import rho.internal.cycle.Argument;
import rho.internal.cycle.ProofNode;
import rho.spi.Evidence;

/** What a question has used. There may be millions of uses, so it keeps the first few, and any that is weaker. */
final class UsedResults {
    private static final int KEPT = 6;

    private final boolean isSecondAsking;
    private final List<ProofNode> kept = new ArrayList<>();
    private final Set<String> assumed = new HashSet<>();
    private final AtomicLong count = new AtomicLong();
    private volatile Evidence weakest = Evidence.SIMULATED;
    private volatile boolean hasStateFromWindow;

    UsedResults(boolean isSecondAsking) {
        this.isSecondAsking = isSecondAsking;
    }

    void add(ProofNode proof) {
        if (count.incrementAndGet() <= KEPT || proof.evidence().compareTo(weakest) > 0 || proof.isAssumption()) {
            keep(proof);
        }
    }

    private synchronized void keep(ProofNode proof) {
        if (kept.size() < 2 * KEPT || proof.evidence().compareTo(weakest) > 0) {
            kept.add(proof);
        }
        weakest = weakest.and(proof.evidence());
    }

    synchronized boolean isNewAssumption(String why) {
        return assumed.size() <= KEPT && assumed.add(why);
    }

    /** Notes that the question got a far state from a window, and returns whether it is being asked again. */
    boolean addStateFromWindow() {
        hasStateFromWindow = true;
        return isSecondAsking;
    }

    boolean hasStateFromWindow() {
        return hasStateFromWindow;
    }

    synchronized ProofNode proof() {
        long all = count.get();
        if (all == 1) {
            return kept.get(0);
        }
        String line = all == 0
                ? "the question used no step"
                : "the question used " + all + " results" + (all > kept.size() ? ", among them:" : ":");
        return new ProofNode(Argument.QUESTION, weakest, false, working -> working.line(line), List.copyOf(kept));
    }
}
