package rho.internal.model.skipping;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import rho.internal.cycle.Argument;
import rho.internal.cycle.Clock;
import rho.internal.cycle.FarStep;
import rho.internal.cycle.Laps;
import rho.internal.cycle.Loop;
import rho.internal.cycle.Orbit;
import rho.internal.cycle.ProofNode;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.ShortcutOrbit;
import rho.internal.cycle.WithProof;
import rho.internal.purity.Contents;
import rho.internal.purity.Transcript;
import rho.spi.Evidence;
import rho.spi.Explanation;
import rho.spi.Lap;
import rho.spi.NoAnswerException;

/**
 * A run that goes from skip to skip. It keeps some of the stops, so that any step is a short way from one. If a stop has
 * the state of an earlier one, the run has a loop, and later steps are reached by laps.
 */
final class SkipOrbit<S> extends ShortcutOrbit<S> {
    /** So few steps are simply run. */
    private static final int NEAR = 32;

    private static final int MOST_KEPT = 256;

    /** How far one skip may go in the search for a loop. */
    private static final BigInteger ANY_LENGTH = BigInteger.ONE.shiftLeft(128);

    private final SkippingModel<S> model;
    private final long work;
    private final Skips<S> skips;
    private final RunContext context;
    private final TreeMap<BigInteger, Skips.Stop<S>> kept = new TreeMap<>();
    private long spacing = 1;
    private long stops;
    private Skips.Stop<S> furthest;
    private Skips.Stop<S> latest;

    /** As in Brent's method, it waits for its state to come round, and moves up whenever the stops have doubled. */
    private Skips.Stop<S> marker;

    /** The steps from the marker to a stop with the same state, once there is one. It may be several laps. */
    private Optional<BigInteger> distance = Optional.empty();

    /** The work is that of the plain steps that its skips are compared with. */
    SkipOrbit(Orbit<S> stepping, SkippingModel<S> model, Predicate<? super S> stopsAt, long work, RunContext context) {
        super(stepping);
        this.model = model;
        this.work = work;
        this.skips = new Skips<>(model, stopsAt, work, context.clock());
        this.context = context;
        furthest = Skips.Stop.at(walk().at(0));
        latest = furthest;
        marker = furthest;
        kept.put(BigInteger.ZERO, furthest);
    }

    @Override
    public WithProof<S> state(BigInteger step) {
        if (Laps.limit(step) <= NEAR) {
            return stepping().state(step);
        }
        while (distance.isEmpty() && furthest.step().compareTo(step) < 0) {
            goOn(step.subtract(furthest.step()));
        }
        if (step.compareTo(furthest.step()) <= 0) {
            Skips.Stop<S> stop = stop(step);
            return new WithProof<>(stop.state(), proof(stop));
        }
        BigInteger lap = distance.orElseThrow();
        BigInteger[] split = step.subtract(marker.step()).divideAndRemainder(lap);
        Skips.Stop<S> stop = stop(marker.step().add(split[1]));
        return new WithProof<>(
                stop.state(),
                ProofNode.of(Argument.LAP, Evidence.PROVED, working -> {
                            Loop.explainMatch(working, marker.step(), lap, "state");
                            FarStep.explain(working, stop.step(), split[0], lap);
                        })
                        .and(proofOfLap(stop)));
    }

    @Override
    public boolean reaches(BigInteger step, long limit) {
        while (distance.isEmpty() && furthest.step().compareTo(step) < 0) {
            if (stops >= limit) {
                return false;
            }
            goOn(step.subtract(furthest.step()));
        }
        return true;
    }

    @Override
    public BigInteger reached() {
        return furthest.step();
    }

    /** The proof of a stop, and whatever the lap between two stops takes on trust. */
    private ProofNode proofOfLap(Skips.Stop<S> stop) {
        return Transcript.of(marker.state(), any -> false)
                .weakness()
                .map(ProofNode::assumption)
                .map(proof(stop)::and)
                .orElseGet(() -> proof(stop));
    }

    private void goOn(BigInteger atMost) {
        Skips.Stop<S> before = furthest;
        furthest = skips.next(before, atMost);
        for (Skips.Stop<S> earlier : List.of(before, marker)) {
            if (areEqual(furthest.state(), earlier.state())
                    && (context.keeper().isLive() || Contents.alike(furthest.state(), earlier.state()))) {
                marker = earlier;
                kept.put(marker.step(), marker);
                distance = Optional.of(furthest.step().subtract(marker.step()));
                return;
            }
        }
        marker = Long.bitCount(++stops) == 1 ? furthest : marker;
        if (stops % spacing == 0) {
            kept.put(furthest.step(), furthest);
        }
        if (kept.size() > MOST_KEPT) {
            List<BigInteger> steps = List.copyOf(kept.keySet());
            IntStream.range(0, steps.size() / 2).forEach(i -> kept.remove(steps.get(2 * i + 1)));
            spacing *= 2;
        }
    }

    /** The stop at a step that is not beyond the furthest. */
    private Skips.Stop<S> stop(BigInteger step) {
        Skips.Stop<S> stop =
                step.equals(furthest.step()) ? furthest : kept.floorEntry(step).getValue();
        stop = latest.step().compareTo(step) <= 0 && latest.step().compareTo(stop.step()) > 0 ? latest : stop;
        while (stop.step().compareTo(step) < 0) {
            stop = skips.next(stop, step.subtract(stop.step()));
        }
        latest = stop;
        return stop;
    }

    private static ProofNode proof(Skips.Stop<?> stop) {
        if (stop.skips() == 0) {
            return ProofNode.steps(stop.step());
        }
        return ProofNode.of(Argument.SKIPS, Evidence.PROVED, working -> {
            working.figure("skips", stop.skips())
                    .line("the puzzle's shortcut reached step " + stop.step() + " in " + stop.skips()
                            + (stop.skips() == 1 ? " skip" : " skips"))
                    .line("it is trusted, as the skips that were tested agreed with plain steps and with each other");
            stop.lines().forEach(working::line);
        });
    }

    /** Goes by a shortcut that stops wherever a test passes, if the plugin has one for that test. */
    @Override
    @SuppressWarnings("unchecked") // A run is given only tests of its own states.
    public Optional<WithProof<Optional<BigInteger>>> first(Object test, long failed, Clock unused) {
        if (!(test instanceof Predicate<?>)) {
            return Optional.empty();
        }
        Predicate<? super S> passes = (Predicate<? super S>) test;
        return model.shortcut()
                .until(passes)
                .map(stopping -> new SkipOrbit<>(
                                stepping(), new SkippingModel<>(model.rule(), stopping), passes, work, context)
                        .firstStop(passes));
    }

    private WithProof<Optional<BigInteger>> firstStop(Predicate<? super S> passes) {
        while (!passes.test(furthest.state())) {
            if (distance.isPresent()) {
                ProofNode never = ProofNode.of(
                        Argument.FIRST,
                        Evidence.PROVED,
                        working -> working.line("the run has gone round its loop without one"));
                return new WithProof<>(Optional.empty(), never.and(proof(furthest)));
            }
            goOn(ANY_LENGTH);
        }
        return new WithProof<>(Optional.of(furthest.step()), proof(furthest));
    }

    /** Skips and plain steps take turns: either may show the loop far sooner. */
    @Override
    public Loop loop() {
        for (long turn = 0; loopWithin(turn).isEmpty(); ) {
            Optional<Loop> ofStops = turn > 0 ? loopOfStops() : Optional.empty();
            if (ofStops.isPresent()) {
                return ofStops.get();
            }
            turn = Math.max(NEAR, 2 * turn);
            for (long i = 0; i < turn && distance.isEmpty(); i++) {
                goOnWithoutAGoal();
            }
        }
        return super.loop();
    }

    /** Skips soon lead further than a puzzle's numbers were meant for. That is no fault of the puzzle. */
    private void goOnWithoutAGoal() {
        try {
            goOn(ANY_LENGTH);
        } catch (ArithmeticException e) {
            if (furthest.step().bitLength() < Integer.SIZE) {
                throw e;
            }
            throw new NoAnswerException("found no loop in " + furthest.step()
                    + " steps, and beyond those the puzzle's numbers outgrow their type");
        }
    }

    /** A lap holds from every later step too, so bisection finds its start. Mostly that is the marker. */
    private Optional<Loop> loopOfStops() {
        if (distance.isEmpty() || distance.get().bitLength() >= Long.SIZE) {
            return Optional.empty();
        }
        long period = Laps.shortest(new Lap(0, distance.get().longValue()), lap -> closes(marker.step(), lap.period()))
                .period();
        BigInteger start = Laps.earliest(marker.step(), step -> closes(step, period));
        Consumer<Explanation> working = out -> Loop.explainMatch(out, start, BigInteger.valueOf(period), "state");
        return Optional.of(new Loop(
                start,
                BigInteger.valueOf(period),
                BigInteger.ZERO,
                new ProofNode(Argument.LAP, Evidence.PROVED, true, working, List.of(proofOfLap(furthest)))));
    }

    private boolean closes(BigInteger start, long period) {
        context.clock().check();
        return areEqual(
                state(start).value(),
                state(start.add(BigInteger.valueOf(period))).value());
    }

    private boolean areEqual(S one, S other) {
        return context.keeper().comparable(one).equals(context.keeper().comparable(other));
    }
}
