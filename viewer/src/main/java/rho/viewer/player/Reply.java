package rho.viewer.player;

import java.util.List;
import java.util.Locale;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.OutOfTimeException;
import rho.spi.Remedy;
import rho.spi.RhoException;
import rho.viewer.json.Json;

/** What goes back to the browser. */
record Reply(int status, String type, String body) {
    private static final int LONGEST_TEXT = 20_000;

    static Reply of(Json body) {
        return of(200, body);
    }

    static Reply of(int status, Json body) {
        return new Reply(status, "application/json", body.toString());
    }

    static Reply error(int status, String message) {
        return of(status, new Json().text("error", message));
    }

    static Reply failure(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            return failure(new NoAnswerException("out of memory", Remedy.LARGER_HEAP));
        }
        if (!(thrown instanceof RhoException failure)) {
            return error(500, "internal error: " + thrown);
        }
        int status = failure instanceof InputException ? 400 : failure instanceof NoAnswerException ? 422 : 500;
        return of(status, withFailure(new Json(), "error", failure));
    }

    /** Adds a failure's message under a name, and its remedies. The page words those, since it knows its buttons. */
    static Json withFailure(Json json, String name, RhoException failure) {
        List<String> remedies = failure.remedies().stream()
                .map(remedy -> remedy.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        return json.text(name, String.valueOf(failure.getMessage()))
                .texts("remedies", remedies)
                .flag("outOfTime", failure instanceof OutOfTimeException);
    }

    /** Cuts off a text that is too long to read in a page. */
    static String shortened(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    }
}
