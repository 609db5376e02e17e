package rho.cli.terminal;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Standard input, which each run of a watch reads from its start. So what has been read is kept, if that is asked for. */
@Singleton
public final class StandardInput {
    /** One more than the longest input, so that the library sees when it is too long. */
    private static final int MOST_BYTES = (64 << 20) + 1;

    private final Host host;
    private final Progress progress;
    private byte @Nullable [] kept;

    @Inject
    StandardInput(Host host, Progress progress) {
        this.host = host;
        this.progress = progress;
    }

    public boolean isTerminal() {
        return host.inIsTerminal();
    }

    /** Nothing is read until the puzzle asks for its input. */
    public InputStream open(boolean forMoreRuns) {
        return new InputStream() {
            private @Nullable InputStream source;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] into, int offset, int most) throws IOException {
                progress.enter(Progress.Phase.READING);
                try {
                    if (source == null) {
                        source = forMoreRuns ? new ByteArrayInputStream(kept()) : host.in();
                    }
                    return source.read(into, offset, most);
                } finally {
                    progress.enter(Progress.Phase.RUNNING);
                }
            }
        };
    }

    private synchronized byte[] kept() throws IOException {
        if (kept == null) {
            kept = host.in().readNBytes(MOST_BYTES);
        }
        return kept;
    }
}
