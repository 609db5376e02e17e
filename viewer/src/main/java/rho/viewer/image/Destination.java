package rho.viewer.image;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import rho.spi.InputException;

/** Where an image goes. The file appears whole or not at all. A link stays a link, and an old file's mode is kept. */
public final class Destination {
    /** Systems give up on a chain of links at about this length. */
    private static final int MOST_LINKS = 40;

    private final Path named;
    private final Path target;

    /** Fills a file. */
    public interface Content {
        void writeTo(Path draft) throws IOException;
    }

    /** Refuses a place that cannot be written, or that is one of the files that the image is made from. */
    public Destination(Path named, List<Path> sources) {
        this.named = named;
        try {
            this.target = followLinks(named);
            for (Path source : sources) {
                if (Files.exists(target) && Files.exists(source) && Files.isSameFile(target, source)) {
                    throw new InputException(
                            named + ": this is also an input, and is left as it is: choose another name");
                }
            }
        } catch (IOException e) {
            throw unwritable(e.getMessage());
        }
        if (Files.isDirectory(target) || !Files.isDirectory(target.resolveSibling(""))) {
            throw new InputException(named + ": this is a folder, or its folder does not exist");
        }
        if (Files.exists(target) && !(Files.isRegularFile(target) && Files.isWritable(target))) {
            throw unwritable("it is read-only, or not a plain file");
        }
    }

    /** Unlike {@link Path#toRealPath}, this also finds a target that is not there yet. */
    private static Path followLinks(Path named) throws IOException {
        Path file = named.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its links form a loop");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    public void write(Content content) {
        Path draft = target.resolveSibling(".rho-" + UUID.randomUUID() + ".part");
        draft.toFile().deleteOnExit();
        try {
            try {
                Files.createFile(draft);
                PosixFileAttributeView mode = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
                if (mode != null && Files.exists(target)) {
                    mode.setPermissions(Files.getPosixFilePermissions(target));
                }
                content.writeTo(draft);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (AccessDeniedException e) {
            throw unwritable("permission denied");
        } catch (IOException e) {
            throw unwritable(e.getMessage());
        }
    }

    private InputException unwritable(@Nullable String why) {
        return new InputException(named + " cannot be written: " + why);
    }

    @Override
    public String toString() {
        return named.toString();
    }
}
