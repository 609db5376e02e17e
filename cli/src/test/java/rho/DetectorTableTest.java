package rho;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.spi.Search;
import rho.testing.Inputs;
import rho.testing.Shape;

/** Measures the table in docs/detectors.md, prints it, and fails if the page differs. */
@Tag("sweep")
class DetectorTableTest {
    private static final int[] CROWDS = {200, 200, 500, 500, 500, 500, 1000, 1000, 2000, 5000};

    @Test
    void thePageShowsWhatEachDetectorFinds(@TempDir Path folder) throws IOException {
        Rho rho = Rho.load();
        Path block = Files.writeString(folder.resolve("block"), "#####\n".repeat(5));
        StringBuilder table = new StringBuilder("| Detector |");
        for (Shape shape : Shape.values()) {
            table.append(
                            shape == Shape.NOISE
                                    ? " wrong hits"
                                    : " "
                                            + shape.name()
                                                    .toLowerCase(Locale.ROOT)
                                                    .replace('_', ' '))
                    .append(" |");
        }
        table.append("\n|").append("---|".repeat(Shape.values().length + 1)).append("\n");
        for (String detector : List.of("cluster", "spread", "entropy", "line", "no-overlap", "box", "template")) {
            table.append("| `").append(detector).append("` |");
            int wrong = 0;
            for (Shape shape : Shape.values()) {
                int found = 0;
                for (int seed = 0; seed < CROWDS.length; seed++) {
                    BigInteger step = BigInteger.valueOf(17 + 997L * seed);
                    Setup swarm = rho.puzzle("robots")
                            .text(Inputs.swarm(shape, CROWDS[seed], 101, 103, step.longValue(), seed))
                            .detector(detector);
                    List<Search.Hit> hits = (detector.equals("template")
                                    ? swarm.set("template", block.toString())
                                    : swarm)
                            .start()
                            .find(1)
                            .hits();
                    boolean right = shape != Shape.NOISE
                            && hits.size() == 1
                            && hits.get(0).step().equals(step);
                    found += right ? 1 : 0;
                    wrong += right || hits.isEmpty() ? 0 : 1;
                }
                table.append(" ").append(shape == Shape.NOISE ? wrong : found).append(" |");
            }
            table.append("\n");
        }
        System.out.println(table);
        assertThat(Files.readString(Path.of("../docs/detectors.md")).contains(table))
                .as("the page has this table")
                .isTrue();
    }
}
