package rho.cli.player;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import rho.cli.image.Palette;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.spi.InputException;
import rho.spi.RhoException;

/** One step as the page shows it. Its value and its frame each stand even if the other cannot be had. */
final class Snapshot {
    private static final int MOST_CELLS = 1 << 20;
    private static final int LONGEST_VALUE = 20_000;

    private final Palette palette;

    Snapshot(Palette palette) {
        this.palette = palette;
    }

    Reply of(Simulation simulation, BigInteger step) {
        return Reply.of(json -> {
            json.writeStringField("step", step.toString());
            String problem = "";
            try {
                value(json, simulation.value(step));
            } catch (InputException e) { // Such as a grid that is too large to print.
                problem = String.valueOf(e.getMessage());
            }
            try {
                if (simulation.hasFrames()) {
                    frame(json, simulation.frame(step));
                }
            } catch (RhoException e) {
                problem = String.valueOf(e.getMessage());
            }
            json.writeStringField("problem", problem);
        });
    }

    private static void value(JsonGenerator json, Answer answer) throws IOException {
        String text = answer.text();
        json.writeStringField("value", text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text);
        json.writeBooleanField("valueIsGrid", answer.value() instanceof Grid);
        json.writeStringField("evidence", answer.evidence().toString());
    }

    private void frame(JsonGenerator json, Grid frame) throws IOException {
        if (frame.count() > MOST_CELLS) {
            throw new InputException("the player shows up to 1,048,576 occupied cells: try 'rho render'");
        }
        IntStream.Builder triples = IntStream.builder();
        Set<Integer> tiles = new TreeSet<>();
        frame.forEach((x, y, tile) -> {
            triples.add(x).add(y).add(tile);
            tiles.add(tile);
        });
        int[] cells = triples.build().toArray();
        json.writeObjectFieldStart("frame");
        json.writeNumberField("width", frame.width());
        json.writeNumberField("height", frame.height());
        json.writeStringField("background", css(Palette.background()));
        json.writeFieldName("cells");
        json.writeArray(cells, 0, cells.length);
        json.writeObjectFieldStart("tiles");
        for (int tile : tiles) {
            json.writeObjectFieldStart(Integer.toString(tile));
            json.writeStringField("colour", css(palette.colour(tile)));
            json.writeStringField("ink", Palette.isLetter(tile) ? css(palette.ink(tile)) : "");
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private static String css(int rgb) {
        return String.format(Locale.ROOT, "#%06x", rgb);
    }
}
