package rho.viewer.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.grid.Size;
import rho.viewer.image.Destination;
import rho.viewer.json.Json;
import rho.viewer.watchdog.Workers;

/**
 * The server's replies for some evenly spaced steps, for a page that has no server. recording.js reads them. Each is
 * compressed, and written in Base64, which has no character that means anything to HTML.
 */
public final class Recording {
    public static final int MOST_MEBIBYTES = 32;

    private static final Size LARGEST_PLANE = new Size(1024, 1024);

    private final Simulation simulation;
    private final StepReply stepReply;
    private final ValuesReply values = new ValuesReply();
    private final List<BigInteger> steps = new ArrayList<>();
    private final List<String> replies = new ArrayList<>();
    private long bytes;

    public Recording(Simulation simulation, Workers workers) {
        this.simulation = simulation;
        this.stepReply = StepReply.toSave(new FrameJson(simulation), workers, LARGEST_PLANE);
    }

    /** Adds steps until the page is too large, and returns how many fit. It fails if a value or a frame does. */
    public int addAll(List<BigInteger> wanted) {
        for (int i = 0; i < wanted.size(); i++) {
            add(wanted.get(i));
            if (bytes > MOST_MEBIBYTES << 20) {
                return i;
            }
        }
        return wanted.size();
    }

    private void add(BigInteger step) {
        Answer value = simulation.value(step);
        String reply = packed(stepReply.of(simulation, step, () -> value));
        values.add(value);
        steps.add(step);
        replies.add(reply);
        bytes += reply.length();
    }

    /** Writes the player with the steps, as one HTML file. */
    public void write(Destination file) {
        file.write(draft -> Files.writeString(draft, page()));
    }

    private String page() throws IOException {
        Json held = new Json()
                .text("first", steps.get(0))
                .text("every", steps.size() == 1 ? BigInteger.ONE : steps.get(1).subtract(steps.get(0)))
                .text("count", steps.size());
        Json about = new Json()
                .text("puzzle", simulation.name())
                .flag("frames", simulation.hasFrames())
                .texts("moves", List.of())
                .object("saved", held);
        return SavedPage.around(new Json()
                .text("puzzle", packed(Reply.of(about)))
                .text("values", packed(values.reply()))
                .texts("steps", replies));
    }

    private static String packed(Reply reply) {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(compressed, deflater)) {
            out.write(reply.body().getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return Base64.getEncoder().encodeToString(compressed.toByteArray());
    }
}
