package rho.viewer.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rho.viewer.json.Json;

/**
 * The player's page as one file. Its style and its scripts become data URLs, and an import map gives each script's name
 * its URL. For server.js, that is the URL of recording.js.
 */
final class SavedPage {
    private static final Pattern IMPORT = Pattern.compile("\"\\./([a-z-]+\\.js)\"");
    private static final Pattern LINKS = Pattern.compile("(?s)<link rel=\"stylesheet\".*</script>");

    private static final String HEAD = """
            <meta http-equiv="Content-Security-Policy" content="default-src data:; script-src data: 'unsafe-inline'">
            <link rel="stylesheet" href="%s">
            <script type="importmap">%s</script>
            <script type="module">import "player.js";</script>
            <script type="application/json" id="replies">%s</script>""";

    private SavedPage() {}

    /** The replies must hold no markup. */
    static String around(Json replies) throws IOException {
        Json imports = new Json();
        addScript("player.js", imports, new HashSet<>());
        String head = HEAD.formatted(dataUrl(file("player.css")), new Json().object("imports", imports), replies);
        return LINKS.matcher(file("index.html").body()).replaceFirst(Matcher.quoteReplacement(head));
    }

    /** Adds a script and those that it imports. A data URL has no folder, so they go by their bare names. */
    private static void addScript(String name, Json imports, Set<String> added) throws IOException {
        if (!added.add(name)) {
            return;
        }
        Reply script = file(name.equals("server.js") ? "recording.js" : name);
        Matcher imported = IMPORT.matcher(script.body());
        while (imported.find()) {
            addScript(imported.group(1), imports, added);
        }
        imports.text(name, dataUrl(new Reply(script.status(), script.type(), imported.replaceAll("\"$1\""))));
    }

    private static Reply file(String name) throws IOException {
        return PageFiles.at("/" + name).orElseThrow();
    }

    private static String dataUrl(Reply file) {
        return "data:" + file.type() + ";charset=utf-8;base64,"
                + Base64.getEncoder().encodeToString(file.body().getBytes(UTF_8));
    }
}
