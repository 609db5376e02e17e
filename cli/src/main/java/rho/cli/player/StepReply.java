package rho.cli.player;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import rho.cli.image.Palette;
import rho.cli.report.Json;
import rho.cli.watchdog.Watchdog;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.grid.Letters;
import rho.spi.Evidence;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.RhoException;

/** One step as the page shows it. Its value and its frame are each sent even if the other cannot be had. */
final class StepReply {
    private static final int MOST_CELLS = 1 << 20;

    private final Palette palette = new Palette();

    Reply of(Simulation simulation, BigInteger step, boolean explain) {
        return of(simulation, step, () -> simulation.value(step), explain);
    }

    Reply ofEnd(Simulation simulation, boolean explain) {
        Answer end = simulation.end();
        return of(simulation, end.step().orElseThrow(), () -> end, explain);
    }

    private Reply of(Simulation simulation, BigInteger step, Supplier<Answer> value, boolean explain) {
        Json json = new Json().text("step", step);
        RhoException problem = null;
        boolean observed = false;
        boolean hasState = true;
        try {
            Answer answer = value.get();
            observed = answer.evidence() == Evidence.OBSERVED;
            // A value from a pattern has no state, and asking for its frame would take up the search again.
            hasState = !answer.proof().kind().equals("observation");
            value(json, answer, explain);
        } catch (InputException e) { // Such as a grid that is too large to print.
            problem = e;
        }
        try {
            if (hasState && simulation.hasFrames()) {
                frame(json, simulation.frame(step));
            }
        } catch (RhoException e) {
            if (Watchdog.isCallerCancelled()) {
                throw e;
            }
            // It is no fault that a value without a proof has no state to draw.
            if (!(observed && e instanceof NoAnswerException)) {
                problem = e;
            }
        }
        return Reply.of(problem == null ? json.text("problem", "") : Reply.withFailure(json, "problem", problem));
    }

    private static void value(Json json, Answer answer, boolean explain) {
        json.text("value", Reply.shortened(answer.text()))
                .flag("valueIsGrid", answer.value() instanceof Grid)
                .text("evidence", answer.evidence());
        if (explain) {
            json.text("explanation", Reply.shortened(answer.proof().toString()));
        }
    }

    private void frame(Json json, Grid frame) {
        if (frame.count() > MOST_CELLS) {
            throw new InputException("the player shows up to 1,048,576 occupied cells: try 'rho render'");
        }
        IntStream.Builder cells = IntStream.builder();
        Set<Integer> tiles = new TreeSet<>();
        frame.forEach((x, y, tile) -> {
            cells.add(x).add(y).add(tile);
            tiles.add(tile);
        });
        Json drawing = new Json()
                .integer("width", frame.width())
                .integer("height", frame.height())
                .text("originX", frame.originX())
                .text("originY", frame.originY())
                .flag("unbounded", frame.unbounded())
                .flag("partial", frame.partial())
                .text("background", css(Palette.background()))
                .integer("backgroundTile", frame.background())
                .integers("cells", cells.build().toArray())
                .object("tiles", colours(tiles));
        json.textIfAny("text", Letters.read(frame).text()).object("frame", drawing);
    }

    private Json colours(Set<Integer> tiles) {
        Json colours = new Json();
        for (int tile : tiles) {
            String colour = css(palette.colour(tile));
            String ink = Palette.isLetter(tile) ? css(palette.ink(tile)) : "";
            colours.object(
                    Integer.toString(tile), new Json().text("colour", colour).text("ink", ink));
        }
        return colours;
    }

    private static String css(int rgb) {
        return String.format(Locale.ROOT, "#%06x", rgb);
    }
}
