package rho.viewer.player;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import rho.engine.Proof;
import rho.engine.Setup;
import rho.engine.Simulation;
import rho.spi.Cycle;
import rho.spi.InputException;
import rho.spi.RhoException;
import rho.spi.Search;
import rho.spi.Steps;
import rho.viewer.json.Json;
import rho.viewer.watchdog.Workers;

/** The routes under {@code /api}, for one puzzle on one input. */
final class Api implements AutoCloseable {
    private static final BigInteger LONGEST_RANGE = BigInteger.valueOf(20_000);
    private static final int MOST_HITS = 100;
    private static final String DEFAULT_DETECTOR = "default";

    /** The page asks for the loop and the picture unprompted, and a run may have neither. */
    private static final Duration BRIEF = Duration.ofSeconds(10);

    /** Each route has its own simulations, so that a search never takes away the one that the page steps with. */
    private record PoolKey(String path, String detector, Duration timeout, boolean guesses) {}

    private final String id = UUID.randomUUID().toString();
    private final Setup setup;
    private final List<String> detectors;
    private final Duration timeout;
    private final Duration brief;
    private final Reply about;
    private final FrameJson frames;
    private final Map<PoolKey, SimulationPool> pools = new ConcurrentHashMap<>();
    private final Workers workers;
    private final Jobs jobs;
    private volatile String outdated = "";

    /** Parses the input, so that a mistake in it, and any note on it, reaches the caller. */
    Api(Setup setup, List<String> detectors, Duration timeout, Workers workers) {
        this.workers = workers;
        this.setup = setup.copy().onNote(note -> {});
        this.detectors = detectors;
        this.timeout = timeout;
        this.brief = Collections.min(List.of(timeout, BRIEF));
        Simulation simulation = setup.copy().timeout(timeout).start();
        this.about = about(simulation);
        this.frames = new FrameJson(simulation);
        this.jobs = new Jobs(workers);
    }

    /** Differs between any two runs, of this process or another. */
    String id() {
        return id;
    }

    void markOutdated(String why) {
        outdated = why;
    }

    Reply reply(Request request) {
        try {
            return switch (request.path()) {
                case "/api/puzzle" -> about;
                case "/api/status" ->
                    Reply.of(new Json().integer("jobs", jobs.count()).text("outdated", outdated));
                case "/api/cancel" -> cancel(request);
                case "/api/step" -> step(request);
                case "/api/cycle" -> run(request, DEFAULT_DETECTOR, searchTime(request), Api::cycle);
                case "/api/find" -> find(request);
                case "/api/scores" -> scores(request);
                case "/api/values" -> values(request);
                default -> Reply.error(404, "there is no such page");
            };
        } catch (RhoException e) {
            return Reply.failure(e);
        }
    }

    private Reply about(Simulation simulation) {
        boolean hasFrames = simulation.hasFrames();
        return Reply.of(new Json()
                .text("puzzle", simulation.name())
                .flag("frames", hasFrames)
                .texts("detectors", hasFrames ? detectors : List.of())
                .objects(
                        "moves",
                        simulation.moves(),
                        move -> new Json().text("name", move.name()).textIfAny("key", move.key()))
                .number("timeout", timeout.toMillis() / 1000.0)
                .number("searchTimeout", brief.toMillis() / 1000.0));
    }

    private Reply cancel(Request request) {
        jobs.cancel(request.get("ticket").orElseThrow(() -> new InputException("there is no ticket to cancel")));
        return Reply.of(new Json());
    }

    private Reply step(Request request) {
        String asked = request.get("step").orElse("0");
        StepReply reply = new StepReply(request, frames, workers);
        if (asked.strip().equalsIgnoreCase("end")) {
            return run(request, DEFAULT_DETECTOR, timeout, reply::ofEnd);
        }
        BigInteger step = Steps.parse(asked);
        BigInteger since = request.get("since").map(Steps::parse).orElse(step);
        if (step.subtract(since).abs().compareTo(LONGEST_RANGE) > 0) {
            throw new InputException("since is limited to 20,000 steps from the step");
        }
        return run(request, DEFAULT_DETECTOR, timeout, simulation -> reply.since(simulation, since, step));
    }

    private static Reply cycle(Simulation simulation) {
        Cycle cycle = simulation.cycle();
        Proof proof = simulation.cycleProof();
        Json json = new Json()
                .text("start", cycle.start())
                .text("period", cycle.period())
                .text("gain", cycle.gain())
                .text("gainOf", proof.isOfValuesAlone() ? "value" : "offset")
                .text("evidence", cycle.evidence())
                .flag("whole", proof.wholeStateRepeats())
                .text("explanation", Reply.shortened(proof.toString()));
        proof.shift().ifPresent(shift -> json.texts("shift", List.of(shift.x(), shift.y())));
        return Reply.of(json);
    }

    private Reply find(Request request) {
        Optional<Steps> range = request.get("steps").map(Steps::parseRange);
        return run(request, detector(request), searchTime(request), simulation -> {
            Search search = range.isPresent() ? simulation.find(range.get(), 1) : simulation.find(1);
            List<BigInteger> hits = search.hits().stream()
                    .limit(MOST_HITS)
                    .map(Search.Hit::step)
                    .toList();
            return Reply.of(new Json().text("detector", search.detector()).texts("hits", hits));
        });
    }

    private Reply scores(Request request) {
        Steps range = range(request);
        Function<Simulation, Reply> work =
                simulation -> Reply.of(new Json().numbers("series", simulation.scores(range)));
        return run(request, detector(request), searchTime(request), work);
    }

    private Reply values(Request request) {
        Steps range = range(request);
        return run(request, DEFAULT_DETECTOR, timeout, simulation -> ValuesReply.of(simulation, range));
    }

    /** Only a listed name will do: the library would also take the path of a file to compile. */
    private String detector(Request request) {
        String name = request.get("detector").orElse(DEFAULT_DETECTOR);
        if (!name.equals(DEFAULT_DETECTOR) && !detectors.contains(name)) {
            throw new InputException("there is no such frame detector");
        }
        return name;
    }

    private static Steps range(Request request) {
        Steps range = Steps.parseRange(request.get("steps").orElse("0"));
        if (range.count().compareTo(LONGEST_RANGE) > 0) {
            throw new InputException("a timeline is limited to 20,000 steps");
        }
        return range;
    }

    private Duration searchTime(Request request) {
        return request.isSet("longer") ? timeout : brief;
    }

    private Reply run(Request request, String detector, Duration time, Function<Simulation, Reply> work) {
        SimulationPool pool = pools.computeIfAbsent(
                new PoolKey(request.path(), detector, time, request.isSet("guess")), this::newPool);
        return jobs.reply(request, pool, work);
    }

    private SimulationPool newPool(PoolKey key) {
        Setup own = setup.copy();
        if (!key.detector().equals(DEFAULT_DETECTOR)) {
            own.detector(key.detector());
        }
        return new SimulationPool(key.guesses() ? own.guess() : own, key.timeout());
    }

    /** Cancels all work. */
    @Override
    public void close() {
        jobs.close();
    }
}
