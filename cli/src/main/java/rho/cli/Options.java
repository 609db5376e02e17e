package rho.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.ParseResult;
import rho.spi.InputException;
import rho.spi.Steps;

/** The arguments of one command, as typed values. */
final class Options {
    private static final BigDecimal LONGEST_TIMEOUT = BigDecimal.valueOf(1_000_000_000);

    private final Verb verb;
    private final ParseResult parsed;

    Options(Verb verb, ParseResult parsed) {
        this.verb = verb;
        this.parsed = parsed;
    }

    Verb verb() {
        return verb;
    }

    /** The operand at an index, or an empty text if it was left out. */
    String operand(int index) {
        return parsed.matchedPositionalValue(index, "");
    }

    boolean has(Flag flag) {
        return parsed.hasMatchedOption(flag.toString());
    }

    List<String> all(Flag flag) {
        return parsed.matchedOptionValue(flag.toString(), List.of());
    }

    Optional<String> one(Flag flag) {
        List<String> values = all(flag);
        if (values.size() > 1) {
            throw new InputException("'rho " + verb + "' takes " + flag + " only once");
        }
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }

    Optional<Integer> integer(Flag flag, int min, int max) {
        return one(flag).map(text -> {
            if (!text.matches("[0-9]{1,9}") || Integer.parseInt(text) < min || Integer.parseInt(text) > max) {
                throw new InputException(flag + " " + text + ": expected a whole number from " + min + " to " + max);
            }
            return Integer.parseInt(text);
        });
    }

    List<Steps> steps() {
        List<Steps> ranges = new ArrayList<>();
        for (String text : all(Flag.STEPS)) {
            ranges.add(Steps.parseRange(text));
        }
        return ranges;
    }

    Map<String, String> params() {
        Map<String, String> params = new LinkedHashMap<>();
        for (String pair : all(Flag.PARAM)) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw new InputException("-p " + pair + ": expected NAME=VALUE");
            }
            params.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        return params;
    }

    Duration timeout() {
        Optional<String> text = one(Flag.TIMEOUT);
        if (text.isEmpty()) {
            return Duration.ofSeconds(60);
        }
        long nanos = text.get().matches("[0-9]+|[0-9]*\\.[0-9]+")
                ? new BigDecimal(text.get())
                        .min(LONGEST_TIMEOUT)
                        .movePointRight(9)
                        .longValue()
                : 0;
        if (nanos == 0) {
            throw new InputException("--timeout " + text.get() + ": expected a number of seconds above zero");
        }
        return Duration.ofNanos(nanos);
    }
}
