package rho.viewer.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.grid.Grid;
import rho.grid.Plane;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.Puzzle;
import rho.viewer.image.Palette;
import rho.viewer.watchdog.Patience;
import rho.viewer.watchdog.Workers;

@Timeout(60)
class PlayerTest {
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    private final Workers workers = new Workers(Patience.USUAL);
    private final Setup tetris = Rho.load().puzzle("tetris").example();
    private Player player = Player.start(tetris, List.of("line"), TIMEOUT, 0, workers);

    @AfterEach
    void close() {
        player.close();
    }

    private int port() {
        return URI.create(player.url()).getPort();
    }

    private static Workers impatient() {
        Duration brief = Duration.ofMillis(100);
        return new Workers(new Patience(brief, brief, brief, Duration.ofMillis(750)));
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
            GET /api/cycle;                             200; "whole":false
            GET /api/step?step=1e12&explain=true;       200; "explanation":"
            GET /api/find?steps=0..9&longer=true;       200; "hits":[
            GET /api/find;                              422; "remedies":["give-range"]
            GET /api/step?step=1e12&guess=true;         200; "evidence":"proved"
            GET /api/status;                            200; {"jobs":0,"outdated":""}
            GET /api/cancel?ticket=unknown;             200; {}
            GET /api/cancel;                            400; no ticket
            GET /missing.js;                            404; no such page
            GET /api/step?step=-1;                      400; negative
            GET /api/step?step=1&size=2x2;              200; "width":7
            GET /api/step?size=1x9;                     400; at least 2x2
            GET /api/step?size=1025x1024;               400; limited to 1,048,576
            GET /api/step?size=big;                     400; size: expected WIDTHxHEIGHT
            GET /api/step?size=9x9&left=0&level=0;      400; top is missing
            GET /api/step?left=0&top=0&level=0;         400; size is missing
            GET /api/step?size=9x9&left=x&top=0&level=0; 400; left must be a whole number
            GET /api/step?size=9x9&left=0&top=0&level=-1; 400; level must be
            GET /api/puzzle;                            200; "moves":[]
            GET /api/step?moves=a;                      400; this puzzle has no moves
            GET /api/scores?steps=0..1e9;               400; limited to 20,000
            GET /api/find?detector=Any.java;            400; no such frame detector
            GET /../Player.class;                       404; no such page
            POST /api/step;                             405; only reads
            """)
    void answersWhatItShouldAndNothingElse(String request, int status, String text) throws IOException {
        assertThat(send(request)).startsWith("HTTP/1.1 " + status).contains(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            /api/puzzle;                    200; {"name":"right","key":"ArrowRight"},{"name":"fall"}]
            /api/step?step=4&moves=;        200; {"step":"4","movesMade":0,"value":"1"
            /api/step?moves=a2c4;           200; {"step":"0","movesMade":6,"value":"1"
            /api/step?step=1e12&moves=a;    200; "evidence":"observed"
            /api/step?moves=ab99999;        200; "movesMade":100000
            /api/step?moves=ab100000;       400; limited to 100,000 moves
            /api/step?moves=a99999999999;   400; limited to 100,000 moves
            /api/step?moves=a2d;            400; at character 3: 'd' is move 4, and the puzzle has only 3
            /api/step?moves=Ba;             400; 'Ba' is move 27
            /api/step?moves=a0;             400; at character 2: expected a move's letter
            /api/step?moves=aB;             400; at character 2: expected a move's letter
            """)
    void makesTheMovesOfAGame(String path, int status, String text) throws IOException {
        player.replace(Toys.example("rocks"), List.of());
        assertThat(send("GET " + path)).startsWith("HTTP/1.1 " + status).contains(text);
    }

    @Test
    void theTilesOfStepZeroGetTheirColoursFirstAsInAnImage() throws IOException {
        Grid first = Grid.of(List.of("i"), '.');
        Grid later = Grid.of(List.of("a"), '.'); // Both tiles have the same usual hue.
        Palette palette = new Palette();
        palette.addTilesOf(first);
        assertThat(palette.colour('a')).isNotEqualTo(new Palette().colour('a'));
        player.replace(Toys.framed(0, n -> n + 1, n -> n == 0 ? first : later), List.of());
        assertThat(send("GET /api/step?step=5"))
                .contains("\"97\":{\"colour\":\"#%06x\"".formatted(palette.colour('a')));
    }

    @Test
    void refusesAnotherHostAndAnotherSite() throws IOException {
        assertThat(send("GET /", "Host: other.invalid:" + port())).startsWith("HTTP/1.1 403");
        assertThat(send("GET /api/cycle", "Host: localhost:" + port() + "\r\nSec-Fetch-Site: cross-site"))
                .startsWith("HTTP/1.1 403");
    }

    @Test
    void aBusyPortGetsAClearMessage() {
        assertThatThrownBy(() -> Player.start(tetris, List.of(), TIMEOUT, port(), workers))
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
        player = Player.start(stuck, List.of(), Duration.ofMillis(600), 0, impatient());
        assertThat(send("GET /api/step?step=9")).startsWith("HTTP/1.1 422").contains("out of time");
        assertThat(send("GET /api/step?step=3")).contains("\"value\":\"3\"");
        release.release();
    }

    @Test
    void aGainOfZeroIsSpelledOut() throws IOException {
        player.replace(Toys.lasso(), List.of());
        assertThat(send("GET /api/cycle")).contains("\"gain\":\"0\"", "\"whole\":true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            explain=false;                     1024; 1024; 509,512,35;       -512; false
            size=5004x2;                       5004; 1;    0,0,35,5003,0,35; -3;   true
            size=5003x2;                       2503; 1;    0,0,35,2502,0,35; -2;   true
            size=2x2;                          2;    1;    0,0,35,1,0,35;    -1;   true
            size=3x2&left=1249&top=-1&level=2; 3;    2;    1,1,35;           1249; false
            size=2x2&left=-1&top=0&level=999999; 2;  2;    0,0,35,1,0,35;    -1;   true
            """)
    void aPlaneIsSentAsTheRequestAsks(String query, int width, int height, String cells, String left, boolean whole)
            throws IOException {
        Plane plane = Plane.of('.', drawing -> {
            drawing.visit(-3, 0, '#');
            drawing.visit(5000, 0, '#');
        });
        player.replace(Toys.framed(0, n -> n, n -> plane.frame()), List.of());
        assertThat(send("GET /api/step?" + query))
                .contains("\"width\":" + width + ",\"height\":" + height, "\"cells\":[" + cells + "]")
                .contains("\"originX\":\"" + left + "\"", "\"unbounded\":" + whole, "\"partial\":" + !whole);
    }

    @Test
    void anEmptyPlaneHasAFrame() throws IOException {
        player.replace(Toys.framed(0, n -> n, n -> Plane.of('.', cells -> {}).frame()), List.of());
        assertThat(send("GET /api/step?size=9x9")).contains("\"cells\":[]", "\"unbounded\":true", "\"width\":\"0\"");
    }

    @Test
    void valuesBeyondADoubleAreStillPlotted() throws IOException {
        player.replace(Toys.frameless(BigInteger.ONE, n -> n.shiftLeft(2048)), List.of());
        assertThat(send("GET /api/values?steps=0..2"))
                .containsPattern("heights\":\\[0.0,0.(5|49999)[0-9]*,1.0],\"logarithmic\":true");
        player.replace(Toys.frameless(BigInteger.ONE, BigInteger.ONE.shiftLeft(2048)::add), List.of());
        assertThat(send("GET /api/values?steps=0..2")).contains("heights\":[0.0,0.5,1.0],\"logarithmic\":false");
    }

    /** Returns once a thread is at work on a step that it will never reach. */
    private Endless startEndlessWork() throws IOException {
        Endless endless = new Endless();
        player.replace(endless.setup(), List.of());
        do {
            assertThat(send("GET /api/step?step=1e15&ticket=a"))
                    .startsWith("HTTP/1.1 202")
                    .contains("\"steps\":");
        } while (endless.workers() == 0);
        return endless;
    }

    /** The class's timeout is shorter than the player's, so work that ends was cancelled. */
    private static void awaitIdle(Endless endless) throws InterruptedException {
        while (endless.workers() > 0) {
            Thread.sleep(5);
        }
    }

    @Test
    void slowWorkHoldsUpNoOtherRequestAndCanBeCancelled() throws Exception {
        Endless endless = startEndlessWork();
        assertThat(send("GET /api/step?step=3")).contains("\"value\":\"3\"");
        assertThat(send("GET /api/cancel?ticket=a")).startsWith("HTTP/1.1 200");
        assertThat(send("GET /api/status")).contains("\"jobs\":0");
        awaitIdle(endless);
    }

    @Test
    void anotherRequestUnderTheSameTicketGetsItsOwnReply() throws Exception {
        Endless endless = startEndlessWork();
        String reply;
        do {
            reply = send("GET /api/step?step=3&ticket=a");
        } while (reply.startsWith("HTTP/1.1 202"));
        assertThat(reply).contains("\"value\":\"3\"");
        awaitIdle(endless);
    }

    @Test
    void workThatNobodyAsksAfterIsCancelled() throws Exception {
        player.close();
        player = Player.start(tetris, List.of(), TIMEOUT, 0, impatient());
        awaitIdle(startEndlessWork());
        assertThat(send("GET /api/status")).contains("\"jobs\":0");
    }

    @Test
    void aReplacedRunIsCancelledAndLetGo() throws Exception {
        WeakReference<Endless> old = new WeakReference<>(startEndlessWork());
        String oldRun = runOf(send("GET /api/status"));
        player.replace(tetris, List.of());
        assertThat(runOf(send("GET /api/status"))).isNotEqualTo(oldRun);
        while (old.get() != null) {
            System.gc();
            Thread.sleep(20);
        }
    }

    @Test
    void anInputThatCannotBeParsedReplacesNothing() throws IOException {
        String run = runOf(send("GET /api/status"));
        assertThatThrownBy(() -> player.replace(tetris.copy().text("<x>"), List.of()))
                .isInstanceOf(InputException.class);
        assertThat(runOf(send("GET /api/status"))).isEqualTo(run);
    }

    private static String runOf(String reply) {
        return reply.lines()
                .filter(line -> line.startsWith("Rho-run: "))
                .findFirst()
                .orElseThrow();
    }
}
