package rho.cli.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import rho.engine.Setup;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.RhoException;

/** The player's server. It listens on loopback, answers only to its own address, and changes nothing. */
public final class Player implements AutoCloseable {
    private static final int THREADS = 8;

    private static final Map<String, String> FILES = Map.of(
            "/index.html",
            "text/html",
            "/player.css",
            "text/css",
            "/player.js",
            "text/javascript",
            "/board.js",
            "text/javascript",
            "/loop.js",
            "text/javascript",
            "/page.js",
            "text/javascript",
            "/timeline.js",
            "text/javascript");

    private final HttpServer server;
    private final Api api;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, Desk::daemon);
    private final CountDownLatch closed = new CountDownLatch(1);

    private Player(HttpServer server, Api api) {
        this.server = server;
        this.api = api;
    }

    /**
     * Parses the input, and starts to listen.
     *
     * @param detectors the names of the frame detectors that the page may choose from
     * @param timeout bounds each request
     * @param port a port, or 0 for any free one
     */
    public static Player start(Setup setup, List<String> detectors, Duration timeout, int port) {
        Api api = new Api(setup, detectors, timeout);
        try {
            InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
            Player player = new Player(HttpServer.create(new InetSocketAddress(loopback, port), 0), api);
            player.server.createContext("/", player::serve);
            player.server.setExecutor(player.threads);
            player.server.start();
            return player;
        } catch (IOException e) {
            throw new InputException("port " + port + " is busy or not allowed (" + e.getMessage()
                    + "): choose another with --port, or leave that out");
        }
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** Waits until the player is closed. */
    public void await() {
        try {
            closed.await();
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        closed.countDown();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = reply(exchange);
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", reply.type() + "; charset=utf-8");
            headers.set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Cache-Control", "no-store");
            headers.set("Allow", "GET");
            byte[] body = reply.body().getBytes(UTF_8);
            boolean head = exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(reply.status(), head ? -1 : body.length);
            if (!head) {
                exchange.getResponseBody().write(body);
            }
        }
    }

    private Reply reply(HttpExchange exchange) throws IOException {
        String path = Objects.requireNonNullElse(exchange.getRequestURI().getPath(), "");
        path = path.equals("/") ? "/index.html" : path;
        String type = FILES.get(path);
        String site = exchange.getRequestHeaders().getFirst("Sec-Fetch-Site");
        // Another site may point its own name at this address, or have the browser send work here.
        if (!isOwnHost(exchange)
                || (type == null && site != null && !site.equals("same-origin") && !site.equals("none"))) {
            return Reply.error(403, "the player answers only to its own page, at " + url());
        }
        if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
            return Reply.error(405, "the player only reads");
        }
        if (type != null) {
            try (InputStream file = Objects.requireNonNull(Player.class.getResourceAsStream(path.substring(1)))) {
                return new Reply(200, type, new String(file.readAllBytes(), UTF_8));
            }
        }
        try {
            return api.reply(path, query(exchange));
        } catch (RhoException e) {
            int status = e instanceof InputException ? 400 : e instanceof NoAnswerException ? 422 : 500;
            return Reply.error(status, String.valueOf(e.getMessage()));
        }
    }

    private boolean isOwnHost(HttpExchange exchange) {
        List<String> hosts = exchange.getRequestHeaders().getOrDefault("Host", List.of());
        int port = server.getAddress().getPort();
        String host = hosts.size() == 1 ? hosts.get(0).toLowerCase(Locale.ROOT) : "";
        String full = port == 80 && !host.contains(":") ? host + ":80" : host;
        return full.equals("127.0.0.1:" + port) || full.equals("localhost:" + port);
    }

    private static Map<String, String> query(HttpExchange exchange) {
        Map<String, String> query = new HashMap<>();
        for (String pair : Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "")
                .split("&", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                query.put(pair.substring(0, equals), URLDecoder.decode(pair.substring(equals + 1), UTF_8));
            }
        }
        return query;
    }
}
