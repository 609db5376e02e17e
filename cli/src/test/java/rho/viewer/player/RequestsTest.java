package rho.viewer.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.viewer.watchdog.Patience;
import rho.viewer.watchdog.Workers;

class RequestsTest {
    private static Reply get(Api api, String route) {
        return api.reply(Request.of(URI.create("/api/" + route), () -> true));
    }

    private static Api api(Setup setup, Duration timeout) {
        return new Api(setup, List.of(), timeout, new Workers(Patience.USUAL));
    }

    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../examples"))) {
            return files.filter(file -> file.toString().endsWith(".java")
                            && !file.toString().matches(".*(Nivasch|Settles|Solid).java"))
                    .sorted()
                    .toList();
        }
    }

    /** A search may find nothing, or run out of time. */
    @ParameterizedTest
    @MethodSource("examples")
    void anExampleOpensWithoutAnError(Path file) {
        Setup example = Rho.load().puzzle(file.toString()).example();
        try (Api patient = api(example, Duration.ofMinutes(1));
                Api hasty = api(example, Duration.ofMillis(300))) {
            assertThat(get(patient, "step").body()).contains("\"problem\":\"\"");
            for (String route : example.start().hasFrames()
                    ? List.of("cycle", "find", "scores?steps=0..499")
                    : List.of("cycle", "values?steps=0..499")) {
                Reply reply = get(hasty, route);
                assertThat(reply.status()).as(reply.body()).isNotEqualTo(500);
            }
        }
    }

    @Test
    void theStarsAreRead() {
        try (Api api = api(Toys.example("../examples/Stars.java"), Duration.ofMinutes(1))) {
            assertThat(get(api, "step?step=3").body()).contains("\"text\":\"HI\"");
        }
    }

    @Test
    void aStepWithinReachIsRunThoughGuessesAreTaken() {
        try (Api api = api(new Endless().setup(), Duration.ofMinutes(1))) {
            assertThat(get(api, "step?guess=true&step=1e15").body()).contains("observed", "\"frame\"");
            assertThat(get(api, "step?guess=true&step=1e6").body()).contains("simulated", "\"frame\"");
        }
    }

    @Test
    @Timeout(60)
    void workEndsWhenItsClientHasLeft() throws IOException, InterruptedException {
        Endless endless = new Endless();
        try (Player player =
                Player.start(endless.setup(), List.of(), Duration.ofHours(1), 0, new Workers(Patience.USUAL))) {
            URI address = URI.create(player.url());
            try (Socket client = new Socket(address.getHost(), address.getPort())) {
                client.getOutputStream()
                        .write(("GET /api/step?step=1e30 HTTP/1.1\r\nHost: " + address.getAuthority() + "\r\n\r\n")
                                .getBytes(UTF_8));
                while (endless.workers() == 0) {
                    Thread.sleep(20);
                }
            }
            while (endless.workers() > 0) {
                Thread.sleep(20);
            }
        }
    }
}
