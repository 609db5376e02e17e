package rho.viewer.player;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/**
 * Passes connections on to the JDK's server. That server reads nothing while it works on a request, so it cannot see that
 * a client has left. This can.
 */
final class Relay implements AutoCloseable {
    private final ServerSocket door;
    private final InetSocketAddress server;
    private final Executor threads;

    /** The clients that are still there, by the port under which the server knows each. */
    private final Map<Integer, Socket> clients = new ConcurrentHashMap<>();

    /** Listens on a port of the server's own address. */
    Relay(int port, InetSocketAddress server, Executor threads) throws IOException {
        this.door = new ServerSocket(port, 0, server.getAddress());
        this.server = server;
        this.threads = threads;
    }

    void start() {
        threads.execute(this::admitAll);
    }

    int port() {
        return door.getLocalPort();
    }

    boolean isConnected(InetSocketAddress client) {
        return clients.containsKey(client.getPort());
    }

    private void admitAll() {
        while (!door.isClosed()) {
            try {
                Socket client = door.accept();
                threads.execute(() -> serve(client));
            } catch (IOException | RejectedExecutionException e) {
                // The player is closing, or this one client is lost.
            }
        }
    }

    /** Ends when the server closes the connection, which it does once the client has. */
    private void serve(Socket client) {
        try (client;
                Socket inner = new Socket(server.getAddress(), server.getPort())) {
            client.setTcpNoDelay(true);
            inner.setTcpNoDelay(true);
            clients.put(inner.getLocalPort(), client);
            threads.execute(() -> passRequests(client, inner));
            inner.getInputStream().transferTo(client.getOutputStream());
        } catch (IOException | RejectedExecutionException e) {
            // One side has gone, and the other is closed too.
        }
    }

    private void passRequests(Socket client, Socket inner) {
        Closeable requests = inner::shutdownOutput;
        try (requests) {
            client.getInputStream().transferTo(inner.getOutputStream());
        } catch (IOException e) {
            // The client has gone without a word.
        } finally {
            clients.remove(inner.getLocalPort(), client);
        }
    }

    @Override
    public void close() {
        try {
            door.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
