package rho.engine;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import rho.internal.purity.Transcript;
import rho.spi.PluginException;

/**
 * Remembers from which steps a question has got states. Where the puzzle's fields are part of the state, a run from such
 * a state must take the fields of its step.
 */
final class HandedStates {
    record Source(Orbits run, BigInteger step) {}

    private static final class Entry {
        final Source source;
        final boolean isAmbiguous;
        boolean wasUsed;

        Entry(Source source, boolean isAmbiguous) {
            this.source = source;
            this.isAmbiguous = isAmbiguous;
        }
    }

    /** By the hash of the contents. */
    private final Map<Long, Entry> entries = new HashMap<>();

    synchronized void add(Transcript state, Source source) {
        Entry earlier = entries.get(state.hash());
        entries.put(
                state.hash(),
                new Entry(
                        source,
                        earlier != null
                                && !earlier.wasUsed
                                && (earlier.isAmbiguous || !earlier.source.equals(source))));
    }

    /** Nothing for a state that the question has made or changed. */
    synchronized Optional<Source> sourceOf(Transcript state) {
        Entry entry = entries.get(state.hash());
        if (entry == null) {
            return Optional.empty();
        } else if (entry.isAmbiguous) {
            throw new PluginException(
                    "run.from cannot tell which step's fields to take, as this state is that of several steps: keep them in the state");
        }
        entry.wasUsed = true;
        return Optional.of(entry.source);
    }
}
