package rho.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rho.grid.Vec;
import rho.internal.cycle.Argument;
import rho.internal.cycle.ProofNode;
import rho.spi.Evidence;
import rho.spi.Explanation;

/**
 * What an answer rests on: one argument, and those that it rests on in turn. Its {@code toString} is the working that
 * {@code --explain} prints.
 */
public final class Proof {
    /** The working shows this many parts of one argument, and counts the rest. */
    private static final int SHOWN_PARTS = 8;

    private final ProofNode node;
    private final Map<String, BigInteger> figures = new LinkedHashMap<>();
    private final List<String> lines = new ArrayList<>();

    Proof(ProofNode node) {
        this.node = node;
        node.working().accept(new Explanation() {
            @Override
            public Explanation line(String line) {
                lines.add(line);
                return this;
            }

            @Override
            public Explanation figure(String name, BigInteger number) {
                figures.put(name, number);
                return this;
            }
        });
    }

    /**
     * Returns the kind of argument: {@code steps}, {@code lap}, {@code window}, {@code power}, {@code parts},
     * {@code jump}, {@code observation}, {@code guess}, {@code assumption}, {@code question} and others. More may be added.
     */
    public String kind() {
        return node.kind().toString();
    }

    /** Returns the weakest evidence of this argument and its parts. */
    public Evidence evidence() {
        return node.evidence();
    }

    /** Tells whether this shows that the whole state repeats, and not merely a shape or the values. */
    public boolean wholeStateRepeats() {
        return node.whole();
    }

    /** Whether this rests on a pattern in the values alone, so that there is no state behind it. */
    public boolean isOfValuesAlone() {
        return node.kind() == Argument.OBSERVATION;
    }

    /**
     * Returns the argument's numbers by name. For a step that was reached by laps, they include {@code start},
     * {@code period}, {@code laps} and {@code from}, and {@code from + laps * period} is that step.
     */
    public Map<String, BigInteger> figures() {
        return Collections.unmodifiableMap(figures);
    }

    /** Returns how far a plane's pattern moves in each lap, if this is the proof of a loop in which it moves. */
    public Optional<Vec> shift() {
        return node.kind() == Argument.SHIFT ? Optional.of(new Vec(figure("dx"), figure("dy"))) : Optional.empty();
    }

    private int figure(String name) {
        return figures.getOrDefault(name, BigInteger.ZERO).intValueExact();
    }

    /** Returns the argument in words, without its parts. */
    public List<String> lines() {
        return Collections.unmodifiableList(lines);
    }

    /** Returns the arguments that this one rests on. */
    public List<Proof> parts() {
        return node.parts().stream().map(Proof::new).toList();
    }

    @Override
    public String toString() {
        List<String> text = new ArrayList<>(lines());
        List<ProofNode> parts = node.parts();
        for (ProofNode part : parts.subList(0, Math.min(SHOWN_PARTS, parts.size()))) {
            text.add("- " + new Proof(part).toString().replace("\n", "\n  "));
        }
        if (parts.size() > SHOWN_PARTS) {
            text.add("- and " + (parts.size() - SHOWN_PARTS) + " more");
        }
        return String.join("\n", text);
    }
}
