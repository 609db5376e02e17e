package rho.viewer.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page, its style and its scripts, which lie beside this class. */
final class PageFiles {
    private static final Pattern FILE = Pattern.compile("/([a-z-]+\\.(html|css|js))");

    private PageFiles() {}

    static Optional<Reply> at(String path) throws IOException {
        Matcher name = FILE.matcher(path.equals("/") ? "/index.html" : path);
        if (!name.matches()) {
            return Optional.empty();
        }
        String type = name.group(2).equals("js") ? "text/javascript" : "text/" + name.group(2);
        try (InputStream file = PageFiles.class.getResourceAsStream(name.group(1))) {
            return file == null
                    ? Optional.empty()
                    : Optional.of(new Reply(200, type, new String(file.readAllBytes(), UTF_8)));
        }
    }
}
