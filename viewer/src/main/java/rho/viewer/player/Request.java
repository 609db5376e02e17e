package rho.viewer.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * What the browser asks for.
 *
 * @param isAwaited whether the client is still there
 */
record Request(String path, Map<String, String> query, BooleanSupplier isAwaited) {
    static Request of(URI uri, BooleanSupplier isAwaited) {
        Map<String, String> query = new HashMap<>();
        for (String pair : Objects.requireNonNullElse(uri.getRawQuery(), "").split("&", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                query.put(pair.substring(0, equals), URLDecoder.decode(pair.substring(equals + 1), UTF_8));
            }
        }
        return new Request(Objects.requireNonNullElse(uri.getPath(), ""), query, isAwaited);
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(query.get(name));
    }

    boolean isSet(String name) {
        return "true".equals(query.get(name));
    }

    boolean asksTheSameAs(Request other) {
        return path.equals(other.path) && query.equals(other.query);
    }
}
