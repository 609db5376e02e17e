package rho.cli;

import com.google.inject.Provider;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rho.cli.terminal.Options;

/** Hands the options to Guice. They come late, since it takes the commands' bindings to parse the arguments. */
final class ParsedOptions implements Provider<Options> {
    private @Nullable Options options;

    void set(Options options) {
        this.options = options;
    }

    @Override
    public Options get() {
        return Objects.requireNonNull(options, "the arguments have not been parsed yet");
    }
}
