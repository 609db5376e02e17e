package rho.internal.cycle;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An argument written out: its numbers by name for programs, and its sentences for people. */
public final class Working {
    private final Map<String, BigInteger> figures = new LinkedHashMap<>();
    private final List<String> lines = new ArrayList<>();

    public Working figure(String name, BigInteger number) {
        figures.put(name, number);
        return this;
    }

    public Working figure(String name, long number) {
        return figure(name, BigInteger.valueOf(number));
    }

    public Working line(String line) {
        lines.add(line);
        return this;
    }

    public Map<String, BigInteger> figures() {
        return Collections.unmodifiableMap(figures);
    }

    public List<String> lines() {
        return Collections.unmodifiableList(lines);
    }
}
