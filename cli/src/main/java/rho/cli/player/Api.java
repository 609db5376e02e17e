package rho.cli.player;

import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rho.cli.image.Palette;
import rho.engine.Search;
import rho.engine.Setup;
import rho.engine.Simulation;
import rho.spi.Cycle;
import rho.spi.InputException;
import rho.spi.Steps;

/** The routes that the page reads. Frames, the loop and each detector have their own desk, so none waits for another. */
final class Api {
    private static final BigInteger MOST_SCORES = BigInteger.valueOf(20_000);

    /** The page asks for the loop and the picture unprompted, and a run may have neither. */
    private static final Duration UNPROMPTED = Duration.ofSeconds(10);

    private final Reply about;
    private final Snapshot snapshot = new Snapshot(new Palette());
    private final Desk frames;
    private final Desk loop;
    private final Desk values;
    private final Map<String, Desk> scorers = new HashMap<>();

    Api(Setup setup, List<String> detectors, Duration timeout) {
        Simulation first = setup.timeout(timeout).start();
        boolean hasFrames = first.hasFrames();
        about = Reply.of(json -> {
            json.writeStringField("puzzle", first.name());
            json.writeBooleanField("frames", hasFrames);
            json.writeFieldName("detectors");
            json.writeArray(detectors.toArray(new String[0]), 0, hasFrames ? detectors.size() : 0);
        });
        Setup quiet = setup.copy().onNote(note -> {});
        Duration brief = timeout.compareTo(UNPROMPTED) < 0 ? timeout : UNPROMPTED;
        frames = new Desk(quiet::start, timeout);
        values = new Desk(quiet::start, timeout);
        loop = new Desk(() -> quiet.copy().timeout(brief).start(), brief);
        scorers.put("default", new Desk(() -> quiet.copy().timeout(brief).start(), brief));
        for (String name : detectors) {
            scorers.put(
                    name,
                    new Desk(() -> quiet.copy().timeout(brief).detector(name).start(), brief));
        }
    }

    Reply reply(String path, Map<String, String> query) {
        return switch (path) {
            case "/api/puzzle" -> about;
            case "/api/step" -> step(Steps.parse(query.getOrDefault("step", "0")));
            case "/api/cycle" -> loop.ask(simulation -> cycle(simulation.cycle()));
            case "/api/find" -> scorer(query).ask(simulation -> hits(simulation.find(1)));
            case "/api/scores" -> scores(scorer(query), range(query));
            case "/api/values" -> values(range(query));
            default -> Reply.error(404, "there is no such page");
        };
    }

    /** Only a listed name will do: the library would also take the path of a file to compile. */
    private Desk scorer(Map<String, String> query) {
        Desk desk = scorers.get(query.getOrDefault("detector", "default"));
        if (desk == null) {
            throw new InputException("there is no such frame detector");
        }
        return desk;
    }

    private static Steps range(Map<String, String> query) {
        Steps range = Steps.parseRange(query.getOrDefault("steps", "0"));
        if (range.count().compareTo(MOST_SCORES) > 0) {
            throw new InputException("a timeline is limited to 20,000 steps");
        }
        return range;
    }

    private Reply step(BigInteger step) {
        return frames.ask(simulation -> snapshot.of(simulation, step));
    }

    private static Reply cycle(Cycle cycle) {
        return Reply.of(json -> {
            json.writeStringField("start", cycle.start().toString());
            json.writeStringField("period", cycle.period().toString());
            json.writeStringField("gain", cycle.gain().toString());
            json.writeStringField("evidence", cycle.evidence().toString());
        });
    }

    private static Reply hits(Search search) {
        String[] steps = search.hits().stream()
                .limit(100)
                .map(hit -> hit.step().toString())
                .toArray(String[]::new);
        return Reply.of(json -> {
            json.writeStringField("detector", search.detector());
            json.writeFieldName("hits");
            json.writeArray(steps, 0, steps.length);
        });
    }

    private static Reply scores(Desk desk, Steps range) {
        return desk.ask(simulation -> series(simulation.scores(range)));
    }

    /** Values are sent as differences from the first, which a double still tells apart at step 10^100. */
    private Reply values(Steps range) {
        return values.ask(simulation -> {
            BigInteger first = number(simulation, range.first());
            double[] series = new double[range.count().intValueExact()];
            for (int i = 0; i < series.length; i++) {
                series[i] = number(simulation, range.first().add(BigInteger.valueOf(i)))
                        .subtract(first)
                        .doubleValue();
            }
            return series(series);
        });
    }

    private static BigInteger number(Simulation simulation, BigInteger step) {
        try {
            return new BigInteger(simulation.value(step).text());
        } catch (NumberFormatException e) {
            throw new InputException("the value is not a whole number, so it has no timeline");
        }
    }

    private static Reply series(double[] series) {
        return Reply.of(json -> {
            json.writeFieldName("series");
            json.writeArray(series, 0, series.length);
        });
    }
}
