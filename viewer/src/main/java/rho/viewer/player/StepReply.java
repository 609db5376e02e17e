package rho.viewer.player;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.grid.Letters;
import rho.grid.Size;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.RhoException;
import rho.viewer.json.Json;
import rho.viewer.watchdog.Workers;

/** One step as the page shows it, perhaps with a game's moves after it. Its value and its frame are each sent even if the other cannot be had. */
final class StepReply {
    private final FrameJson frames;
    private final Workers workers;
    private final boolean explain;
    private final Optional<PlaneView> view;
    private final Optional<String> moves;
    private final boolean mustBeWhole;

    /** What is asked for: the fields that say so, and the ways to its value and its frame. */
    private record Position(Json fields, Supplier<Answer> value, Supplier<Grid> frame) {}

    StepReply(Request request, FrameJson frames, Workers workers) {
        this(frames, workers, request.isSet("explain"), PlaneView.of(request), request.get("moves"), false);
    }

    private StepReply(
            FrameJson frames,
            Workers workers,
            boolean explain,
            Optional<PlaneView> view,
            Optional<String> moves,
            boolean mustBeWhole) {
        this.frames = frames;
        this.workers = workers;
        this.explain = explain;
        this.view = view;
        this.moves = moves;
        this.mustBeWhole = mustBeWhole;
    }

    /** A saved page cannot ask again, so its replies have the explanation and all of a plane, and a problem is thrown. */
    static StepReply toSave(FrameJson frames, Workers workers, Size plane) {
        return new StepReply(
                frames, workers, true, Optional.of(new PlaneView(plane, Optional.empty())), Optional.empty(), true);
    }

    Reply of(Simulation simulation, BigInteger step) {
        return of(simulation, step, () -> simulation.value(step));
    }

    /** A step that Play has come to from another. It stops short at the first of those between that fails. */
    Reply since(Simulation simulation, BigInteger shown, BigInteger step) {
        BigInteger way = BigInteger.valueOf(step.compareTo(shown));
        for (BigInteger next = shown.add(way); way.signum() != 0; next = next.add(way)) {
            try {
                Answer answer = simulation.value(next);
                if (next.equals(step)) {
                    return of(simulation, step, () -> answer);
                }
            } catch (PluginException e) {
                return failedAt(simulation, next, next.subtract(way), e);
            }
        }
        return of(simulation, step);
    }

    /** Shows the step that failed if its frame can be had, and else the one before. */
    private Reply failedAt(Simulation simulation, BigInteger step, BigInteger before, PluginException cause) {
        PluginException failure = new PluginException("at step " + step + ": " + cause.getMessage(), cause);
        try {
            return of(simulation, step, () -> {
                throw failure;
            });
        } catch (PluginException e) {
            Position last = new Position(
                    new Json().text("step", before), () -> simulation.value(before), () -> simulation.frame(before));
            value(last.fields(), last.value().get());
            return withoutValue(simulation, last, failure);
        }
    }

    Reply ofEnd(Simulation simulation) {
        Answer end = simulation.end();
        return of(simulation, end.step().orElseThrow(), () -> end);
    }

    Reply of(Simulation simulation, BigInteger step, Supplier<Answer> value) {
        Json fields = new Json().text("step", step);
        if (moves.isEmpty()) {
            return of(simulation, new Position(fields, value, () -> simulation.frame(step)));
        }
        List<String> names = MoveText.parse(moves.get(), simulation.moves());
        return of(
                simulation,
                new Position(
                        fields.integer("movesMade", names.size()),
                        () -> simulation.valueAfter(step, names),
                        () -> simulation.frameAfter(step, names)));
    }

    private Reply of(Simulation simulation, Position position) {
        Json json = position.fields();
        RhoException problem = null;
        boolean observed = false;
        boolean hasState = true;
        try {
            Answer answer = position.value().get();
            observed = answer.evidence() == Evidence.OBSERVED;
            // A value from a pattern has no state, and asking for its frame would take up the search again.
            hasState = !answer.proof().isOfValuesAlone();
            value(json, answer);
        } catch (InputException e) { // Such as a grid that is too large to print.
            problem = e;
        } catch (PluginException e) {
            if (mustBeWhole) {
                throw e;
            }
            return withoutValue(simulation, position, e);
        }
        try {
            if (hasState && simulation.hasFrames()) {
                frame(json, position.frame().get());
            }
        } catch (RhoException e) {
            if (workers.isCallerCancelled()) {
                throw e;
            }
            // It is no fault that a value without a proof has no state to draw.
            if (!(observed && e instanceof NoAnswerException)) {
                problem = e;
            }
        }
        if (problem != null && mustBeWhole) {
            throw problem;
        }
        return Reply.of(problem == null ? json.text("problem", "") : Reply.withFailure(json, "problem", problem));
    }

    /** The plugin's failure, with all that can still be shown. If the frame fails too, that is nothing. */
    private Reply withoutValue(Simulation simulation, Position position, PluginException failure) {
        if (moves.isPresent() && !simulation.hasFrames()) {
            throw failure; // With no frame to show that the moves can be made, the page takes the last ones back.
        }
        Json json = position.fields();
        try {
            if (simulation.hasFrames()) {
                frame(json, position.frame().get());
            }
        } catch (RhoException e) {
            throw failure;
        }
        return Reply.of(500, Reply.withFailure(json, "error", failure));
    }

    private void value(Json json, Answer answer) {
        json.text("value", Reply.shortened(answer.text()))
                .integer("valueLength", answer.text().length())
                .flag("valueIsGrid", answer.value() instanceof Grid)
                .text("evidence", answer.evidence());
        if (explain) {
            json.text("explanation", Reply.shortened(answer.proof().toString()));
        }
    }

    private void frame(Json json, Grid frame) {
        Json drawing = frames.of(frame, view);
        json.textIfAny("text", Letters.read(frame).text()).object("frame", drawing);
    }
}
