package rho.viewer.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import rho.engine.Setup;
import rho.spi.InputException;
import rho.viewer.watchdog.Workers;

/** The player's server. It listens on loopback, answers only to its own address, and changes no file. */
public final class Player implements AutoCloseable {
    private final HttpServer server;
    private final Relay relay;
    private final Duration timeout;
    private final Workers workers;
    private final ExecutorService threads = Executors.newCachedThreadPool(Player::daemon);
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile Api api;

    private Player(int port, Duration timeout, Workers workers, Api api) throws IOException {
        this.workers = workers;
        this.server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        try {
            this.relay = new Relay(port, server.getAddress(), threads);
        } catch (IOException e) {
            server.stop(0);
            throw e;
        }
        this.timeout = timeout;
        this.api = api;
    }

    /**
     * Parses the input, and starts to listen.
     *
     * @param detectors the names of the frame detectors that the page may choose from
     * @param timeout bounds each request
     * @param port a port, or 0 for any free one
     */
    public static Player start(Setup setup, List<String> detectors, Duration timeout, int port, Workers workers) {
        Api api = new Api(setup, detectors, timeout, workers);
        try {
            Player player = new Player(port, timeout, workers, api);
            player.server.createContext("/", player::serve);
            player.server.setExecutor(player.threads);
            player.server.start();
            player.relay.start();
            return player;
        } catch (IOException e) {
            api.close();
            throw new InputException(
                    "port " + port + " is busy or not allowed (" + e.getMessage() + "): choose another, or give none");
        }
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "rho-player");
        thread.setDaemon(true);
        return thread;
    }

    /**
     * Shows another run, and cancels the work for the old one. Open pages reload, and keep their steps. The old run
     * stays if the new input cannot be parsed, or if the calling thread has been cancelled in the meantime.
     */
    public void replace(Setup setup, List<String> detectors) {
        Api next = new Api(setup, detectors, timeout, workers);
        synchronized (this) {
            if (workers.isCallerCancelled() || closed.getCount() == 0) {
                next.close();
                return;
            }
            Api old = api;
            api = next;
            old.close();
        }
    }

    /** Has the page say, until the run is replaced, that it no longer matches the user's files. */
    public synchronized void markOutdated(String why) {
        if (!workers.isCallerCancelled()) {
            api.markOutdated(why);
        }
    }

    public String url() {
        return "http://127.0.0.1:" + relay.port() + "/";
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
    public synchronized void close() {
        relay.close();
        server.stop(0);
        api.close();
        threads.shutdownNow();
        closed.countDown();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Api run;
            Reply reply;
            do { // If the run is replaced under a request, the new one answers it.
                run = api;
                reply = reply(exchange, run);
            } while (!run.equals(api));
            Headers headers = exchange.getResponseHeaders();
            headers.set("Rho-Run", run.id());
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

    private Reply reply(HttpExchange exchange, Api run) throws IOException {
        Request request = Request.of(exchange.getRequestURI(), () -> relay.isConnected(exchange.getRemoteAddress()));
        Optional<Reply> file = PageFiles.at(request.path());
        // Another site may point its own name at this address, or have the browser send work here.
        if (!isOwnHost(exchange) || (file.isEmpty() && isFromAnotherSite(exchange))) {
            return Reply.error(403, "the player answers only to its own page, at " + url());
        }
        if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
            return Reply.error(405, "the player only reads");
        }
        return file.orElseGet(() -> run.reply(request));
    }

    private boolean isOwnHost(HttpExchange exchange) {
        List<String> hosts = exchange.getRequestHeaders().getOrDefault("Host", List.of());
        int port = relay.port();
        String host = hosts.size() == 1 ? hosts.get(0).toLowerCase(Locale.ROOT) : "";
        String full = port == 80 && !host.contains(":") ? host + ":80" : host;
        return full.equals("127.0.0.1:" + port) || full.equals("localhost:" + port);
    }

    private static boolean isFromAnotherSite(HttpExchange exchange) {
        String site = exchange.getRequestHeaders().getFirst("Sec-Fetch-Site");
        return site != null && !site.equals("same-origin") && !site.equals("none");
    }
}
