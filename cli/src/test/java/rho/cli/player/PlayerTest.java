package rho.cli.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.Puzzle;

class PlayerTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final Setup tetris = Rho.load().puzzle("tetris").example();
    private Player player = Player.start(tetris, List.of("line"), TIMEOUT, 0);

    @AfterEach
    void close() {
        player.close();
    }

    private int port() {
        return URI.create(player.url()).getPort();
    }

    private String send(String request, String headers) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port())) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private String send(String request) throws IOException {
        return send(request, "Host: localhost:" + port());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            GET /;                                      200; <canvas
            GET /api/step?step=1e12;                    200; "value":"1514285714288"
            GET /api/cycle;                             200; "period":"35"
            GET /api/values?steps=1..3;                 200; [0.0,3.0,5.0]
            GET /api/scores?steps=0..1&detector=line;   200; [0.0,4.0]
            GET /api/step?step=-1;                      400; negative
            GET /api/scores?steps=0..1e9;               400; limited to 20,000
            GET /api/find?detector=Any.java;            400; no such frame detector
            GET /../Player.class;                       404; no such page
            POST /api/step;                             405; only reads
            """)
    void answersWhatItShouldAndNothingElse(String request, int status, String text) throws IOException {
        assertThat(send(request)).startsWith("HTTP/1.1 " + status).contains(text);
    }

    @Test
    void refusesAnotherHostAndAnotherSite() throws IOException {
        assertThat(send("GET /", "Host: other.invalid:" + port())).startsWith("HTTP/1.1 403");
        assertThat(send("GET /api/cycle", "Host: localhost:" + port() + "\r\nSec-Fetch-Site: cross-site"))
                .startsWith("HTTP/1.1 403");
    }

    @Test
    void aBusyPortGetsAClearMessage() {
        assertThatThrownBy(() -> Player.start(tetris, List.of(), TIMEOUT, port()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("is busy");
    }

    @Test
    void aStuckStepFailsItsOwnRequestOnly() throws IOException {
        Semaphore release = new Semaphore(0);
        player.close();
        Setup stuck = Rho.load().puzzle(() -> new Puzzle<Integer>() {
            @Override
            public Integer parse(Input input) {
                return 0;
            }

            @Override
            public Integer step(Integer n) {
                release.acquireUninterruptibly(n == 5 ? 1 : 0);
                return n + 1;
            }
        });
        player = Player.start(stuck, List.of(), Duration.ofSeconds(1), 0);
        assertThat(send("GET /api/step?step=9")).contains("stuck inside one step");
        assertThat(send("GET /api/step?step=3")).contains("\"value\":\"3\"");
        release.release();
    }
}
