package rho.viewer.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;

/** Writes a looping GIF one frame at a time. */
final class Gif {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final int fps;
    private long frames;

    Gif(ImageOutputStream out, int fps) throws IOException {
        this.fps = fps;
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    void add(BufferedImage image) throws IOException {
        ImageWriteParam param = writer.getDefaultWriteParam();
        param.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        // Delays are in hundredths of a second. Rounding the running total keeps the rate true.
        long delay = (frames + 1) * 100 / fps - frames * 100 / fps;
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "delayTime", Long.toString(delay),
                        "disposalMethod", "none",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "FALSE",
                        "transparentColorIndex", "0")));
        if (frames++ == 0) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0}); // Repeat for ever.
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.mergeTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(image, null, metadata), param);
    }

    void end() throws IOException {
        writer.endWriteSequence();
        writer.dispose();
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }
}
