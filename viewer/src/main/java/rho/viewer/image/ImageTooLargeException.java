package rho.viewer.image;

/** An image would pass the limits on its size. It says what could be made smaller, for the caller to put into words. */
public final class ImageTooLargeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int frames;
    private final int scale;

    ImageTooLargeException(String message, int frames, int scale) {
        super(message);
        this.frames = frames;
        this.scale = scale;
    }

    public int frames() {
        return frames;
    }

    public int scale() {
        return scale;
    }
}
