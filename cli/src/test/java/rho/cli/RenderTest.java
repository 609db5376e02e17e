package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static rho.cli.Shell.rho;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.cli.Shell.Result;
import rho.engine.Rho;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.grid.Size;
import rho.grid.Vec;
import rho.viewer.image.Palette;

class RenderTest {
    private static final String LIFE = "../examples/Life.java";

    @TempDir
    Path folder;

    private static void assertShows(BufferedImage image, Simulation run, Grid frame, int scale, long left, long top) {
        Palette palette = new Palette();
        palette.addTilesOf(run.frame(BigInteger.ZERO));
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int tile = frame.get(
                        (int) (x / scale + left - frame.originX()), (int) (y / scale + top - frame.originY()));
                int colour = tile == frame.background() ? new Palette().background() : palette.colour(tile);
                assertThat(image.getRGB(x, y) & 0xFFFFFF).isEqualTo(colour);
            }
        }
    }

    @Test
    void aPngShowsItsStep() throws IOException {
        Path png = folder.resolve("far.png");
        assertThat(rho("render", "slide", "--example", "--steps", "1e100", "--scale", "3", "-o", png.toString())
                        .status())
                .isZero();
        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(image.getWidth()).isEqualTo(24);
        Simulation run = Rho.load().puzzle("slide").example().start();
        assertShows(image, run, run.frame(BigInteger.TEN.pow(100)), 3, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"dish, 0, 0", "tetris, 0, 0", "../examples/Stars.java, -6, -4"})
    void aGifLoopsThroughItsRangeWithEachFrameInItsPlace(String puzzle, long left, long top) throws IOException {
        Path gif = folder.resolve("range.gif");
        assertThat(rho("render", puzzle, "--example", "--steps", "0..5", "--scale", "2", "-o", gif.toString())
                        .status())
                .isZero();
        Simulation run = Rho.load().puzzle(puzzle).example().start();
        List<BufferedImage> frames = framesOf(gif);
        assertThat(frames).hasSize(6);
        for (int step = 0; step < 6; step++) {
            assertShows(frames.get(step), run, run.frame(BigInteger.valueOf(step)), 2, left, top);
        }
        assertThat(Files.readString(gif, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0");
    }

    @ParameterizedTest
    @CsvSource({"0..99999, 1, too many frames", "0..9999, 500, too large", "0, 1024, too large"})
    void whatIsTooLargeIsRefusedAndTheOldFileStays(String steps, String scale, String message) throws IOException {
        Path gif = Files.writeString(folder.resolve("old.gif"), "old");
        assertThat(rho("render", "dish", "--example", "--steps", steps, "--scale", scale, "-o", gif.toString())
                        .err())
                .contains(message);
        assertThat(gif).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.gif");
    }

    private static Result renderDish(Path input, Path image) {
        return rho("render", "dish", input.toString(), "--steps", "1", "-o", image.toString());
    }

    @Test
    void theInputIsNeverOverwrittenUnderAnyName() throws IOException {
        Path input = Files.writeString(folder.resolve("rocks.png"), "O.\n.O\n");
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), input);
        assertThat(renderDish(input, input).status()).isEqualTo(2);
        assertThat(renderDish(input, link).status()).isEqualTo(2);
        assertThat(renderDish(link, input).status()).isEqualTo(2);
        assertThat(rho("render", "tetris", "--example", "-p", "shapes=" + input, "--steps", "1", "-o", input.toString())
                        .err())
                .contains("also an input");
        assertThat(input).hasContent("O.\n.O\n");
    }

    @Test
    void aLinkStaysAndItsTargetKeepsItsMode() throws IOException {
        Path input = Files.writeString(folder.resolve("rocks.txt"), "O.\n.O\n");
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), Path.of("target.png"));
        Path target = folder.resolve("target.png");
        assertThat(renderDish(input, link).status()).isZero();
        Files.setPosixFilePermissions(Files.writeString(target, "old"), PosixFilePermissions.fromString("rw-rw----"));
        assertThat(renderDish(input, link).status()).isZero();
        assertThat(link).isSymbolicLink();
        assertThat(ImageIO.read(target.toFile()).getWidth()).isEqualTo(64);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void itSaysWhetherItShowsAWholePlaneOrAWindow() throws IOException {
        String plugin = Sources.write(folder, "Apart", """
                public java.util.Optional<rho.grid.Grid> frame(Integer n) {
                    var plane = rho.grid.Plane.of('.', cells -> { cells.visit(0, 0, '#'); cells.visit(1000 * n, 0, '#'); });
                    return java.util.Optional.of(n < 4 ? plane.frame() : plane.window(0, 0, new rho.grid.Size(9, 9)));
                }""");
        String png = folder.resolve("plane.png").toString();
        assertThat(rho("render", plugin, "--steps", "1", "-o", png).err()).endsWith("pixels, the whole pattern)\n");
        assertThat(rho("render", plugin, "--steps", "2", "-o", png).err())
                .contains("1001x1 pixels, the whole pattern; a pixel stands for 2 x 2 cells")
                .doesNotContain("window");
        assertThat(rho("render", plugin, "--steps", "2", "--scale", "2", "-o", png)
                        .err())
                .endsWith("4002x2 pixels, the whole pattern)\n");
        assertThat(rho("render", plugin, "--steps", "4", "-o", png).err())
                .contains("a window of 9x9")
                .doesNotContain("the whole pattern");
        assertThat(rho("run", plugin, "--steps", "2..3", "--frame").err()).containsOnlyOnce("a window of");
    }

    private static List<BufferedImage> framesOf(Path gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(in);
            List<BufferedImage> frames = new ArrayList<>();
            for (int i = 0; i < reader.getNumImages(true); i++) {
                frames.add(reader.read(i));
            }
            return frames;
        }
    }

    private static Set<Vec> lit(BufferedImage image) {
        Set<Vec> lit = new HashSet<>();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if ((image.getRGB(x, y) & 0xFFFFFF) != new Palette().background()) {
                    lit.add(new Vec(x, y));
                }
            }
        }
        return lit;
    }

    @Test
    void aGifTakesEachKthStepOfAHugeRange() throws IOException {
        Path gif = folder.resolve("far.gif");
        rho(
                "render",
                "dish",
                "--example",
                "--steps",
                "1..1e12",
                "--every",
                "3e11",
                "--scale",
                "1",
                "-o",
                gif.toString());
        Simulation run = Rho.load().puzzle("dish").example().start();
        List<BufferedImage> frames = framesOf(gif);
        assertThat(frames).hasSize(4);
        for (int i = 0; i < 4; i++) {
            assertShows(frames.get(i), run, run.frame(BigInteger.valueOf(1 + i * 300_000_000_000L)), 1, 0, 0);
        }
    }

    @Test
    void allFramesOfALargePatternHaveOneScaleAndPlace() throws IOException {
        Path gif = folder.resolve("gun.gif");
        assertThat(rho("render", LIFE, "--example", "--steps", "0..12000", "--every", "4000", "-o", gif.toString())
                        .err())
                .contains("a pixel stands for 4 x 4 cells");
        Simulation run = Rho.load().puzzle(LIFE).example().start();
        List<BufferedImage> frames = framesOf(gif);
        for (int i = 0; i < 4; i++) {
            Set<Vec> squares = new HashSet<>();
            run.frame(BigInteger.valueOf(4000L * i))
                    .plane()
                    .orElseThrow()
                    .forEach((x, y, tile) -> squares.add(new Vec(x / 4, y / 4)));
            assertThat(lit(frames.get(i))).isEqualTo(squares);
        }
    }

    @Test
    void aSmallPatternThatMovesFarIsScaledDown() throws IOException {
        Path gif = folder.resolve("glider.gif");
        String glider = "bo$2bo$3o!";
        assertThat(rho("render", LIFE, "--text", glider, "--steps", "0..16000", "--every", "8000", "-o", gif.toString())
                        .err())
                .contains("a pixel stands for 4 x 4 cells");
        assertThat(framesOf(gif).stream().map(RenderTest::lit))
                .containsExactly(Set.of(new Vec(0, 0)), Set.of(new Vec(500, 500)), Set.of(new Vec(1000, 1000)));
    }

    @Test
    void aPatternBeyondSixtyFourBitsIsDrawnWhole() throws IOException {
        Path png = folder.resolve("gun.png");
        assertThat(rho("render", LIFE, "--example", "--steps", "1e30", "-o", png.toString())
                        .err())
                .contains("808x808 pixels, the whole pattern; a pixel stands for 2^88 x 2^88 cells");
        // A glider takes four steps for a cell, and 1e30 / 4 / 2^88 is 807.8.
        assertThat(lit(ImageIO.read(png.toFile())))
                .containsAll(
                        IntStream.range(0, 808).mapToObj(i -> new Vec(i, i)).toList())
                .allMatch(square -> Math.abs(square.x() - square.y()) <= 1);
    }

    @Test
    void pointsTooFarApartForAnImageAreScaledDownToo() throws IOException {
        String plugin = Sources.write(folder, "Far", """
                public java.util.Optional<rho.grid.Grid> frame(Integer n) {
                    var xs = java.util.List.of(-1025L, -1024L, -1L, 0L, 999_999L);
                    return java.util.Optional.of(rho.grid.Grid.points(xs, x -> x, x -> 5));
                }""");
        Path png = folder.resolve("far.png");
        assertThat(rho("render", plugin, "--steps", "0", "-o", png.toString()).err())
                .contains("a pixel stands for 1024 x 1024 cells");
        assertThat(lit(ImageIO.read(png.toFile())))
                .containsExactlyInAnyOrder(new Vec(0, 0), new Vec(1, 0), new Vec(2, 0), new Vec(978, 0));
    }

    @Test
    void aStackOfRuleNinetyIsPascalsTriangleEvenWhereItIsWiderThanAFrame() throws IOException {
        Path plugin = Files.writeString(folder.resolve("Ninety.java"), """
                import rho.grid.*;
                import rho.spi.*;
                public class Ninety implements Modelled<Plane> {
                    public Plane parse(Input input) { return Plane.of('.', cells -> cells.visit(0, 0, '#')); }
                    public Model<Plane> model() {
                        return Model.plane(CellRule.of(".#", cell -> cell.at(-1, 0) != cell.at(1, 0) ? '#' : '.'));
                    }
                }""");
        Path png = folder.resolve("ninety.png");
        rho("render", plugin.toString(), "--steps", "0..600", "--stack", "-o", png.toString());
        Set<Vec> odd = new HashSet<>();
        for (int n = 0; n <= 600; n++) {
            for (int k = 0; k <= n; k++) {
                if ((n & k) == k) {
                    odd.add(new Vec(600 - n + 2 * k, n));
                }
            }
        }
        assertThat(lit(ImageIO.read(png.toFile()))).isEqualTo(odd);
    }

    @Test
    void inAStackEachFrameTakesItsOwnHeightAndAnEmptyOneARow() throws IOException {
        String plugin = Sources.write(folder, "Bars", """
                public java.util.Optional<rho.grid.Grid> frame(Integer n) {
                    return java.util.Optional.of(rho.grid.Plane.of('.', cells -> {
                        for (int y = 0; y < n; y++) cells.visit(500 + n, 70 * n + y, '#');
                    }).frame());
                }""");
        Path png = folder.resolve("bars.png");
        rho("render", plugin, "--steps", "0..2", "--stack", "--scale", "1", "-o", png.toString());
        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(new Size(image.getWidth(), image.getHeight())).isEqualTo(new Size(2, 4));
        assertThat(lit(image)).containsExactlyInAnyOrder(new Vec(0, 1), new Vec(1, 2), new Vec(1, 3));
    }

    @Test
    void aGridOfNumbersIsLabelledWithItsNumbers() throws IOException {
        String plugin = Sources.write(folder, "Heights", """
                public java.util.Optional<rho.grid.Grid> frame(Integer n) {
                    int[] tiles = n == 0 ? new int[] {'3', 'A', '.'} : new int[] {3, 65, 0};
                    return java.util.Optional.of(rho.grid.Grid.of(new rho.grid.Size(3, 1), tiles[2], (x, y) -> tiles[x]));
                }""");
        Path png = folder.resolve("heights.png");
        rho("render", plugin, "--steps", "0..1", "--stack", "--scale", "40", "-o", png.toString());
        BufferedImage image = ImageIO.read(png.toFile());
        assumeFalse(label(image, 1, 0).isEmpty(), "this machine has no font");
        assertThat(label(image, 0, 1)).isNotEmpty().isEqualTo(label(image, 0, 0));
        assertThat(label(image, 1, 1).stream().map(Vec::x).distinct())
                .as("the columns that 65 takes up, against those of A")
                .hasSizeGreaterThan((int) (1.3
                        * label(image, 1, 0).stream().map(Vec::x).distinct().count()));
    }

    /** The pixels of a cell of 40 x 40 that differ from its corner. */
    private static Set<Vec> label(BufferedImage image, int column, int row) {
        BufferedImage cell = image.getSubimage(40 * column, 40 * row, 40, 40);
        return IntStream.range(0, 40 * 40)
                .filter(i -> cell.getRGB(i % 40, i / 40) != cell.getRGB(0, 0))
                .mapToObj(i -> new Vec(i % 40, i / 40))
                .collect(Collectors.toSet());
    }

    @Test
    void aPageThatIsTooLargeIsRefusedWithASpacingThatFits() throws IOException {
        String plugin = Sources.write(folder, "Noise", Sources.value("""
                return new java.util.Random(n).ints(20_000, 0x4E00, 0x9000)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append).toString();"""));
        String page = folder.resolve("noise.html").toString();
        Result refused = rho("render", plugin, "--steps", "0..999", "-o", page);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err().strip()).contains("the limit is 32 MiB").endsWith("--every 10");
        assertThat(Path.of(page)).doesNotExist();
        assertThat(rho("render", plugin, "--steps", "0..999", "--every", "10", "-o", page)
                        .err())
                .contains("100 steps");
    }

    @Test
    void aPageIsNotWrittenIfAFrameFails() throws IOException {
        String plugin = Sources.write(folder, "Torn", """
                public java.util.Optional<rho.grid.Grid> frame(Integer n) {
                    return java.util.Optional.of(rho.grid.Grid.of(java.util.List.of("#".repeat(6 / Math.abs(3 - n))), '.'));
                }""");
        Path page = Files.writeString(folder.resolve("torn.html"), "kept");
        Result result = rho("render", plugin, "--steps", "0..5", "-o", page.toString());
        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains("Torn.java:6", "by zero");
        assertThat(page).hasContent("kept");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x.png | 0..5                | add --stack
            x.gif | 0..5 --stack        | must end in .png
            x.jpg | 0                   | must end in .png, .gif
            x.gif | 0..1e12             | or --every 1e8
            x.gif | 0..19999 --scale 64           | with --every K
            x.png | 0..9999 --stack     | with --every K
            x.svg | 0..1e5              | or --every 10
            x.svg | 0..5 --scale 2      | leave out --scale
            x.html | 0..20000           | or --every 10
            x.html | 0..5 --fps 2       | leave out --fps
            """)
    void aRefusalSaysWhatWouldWork(String name, String steps, String advice) {
        List<String> args = new ArrayList<>(List.of(
                "render", "dish", "--example", "-o", folder.resolve(name).toString(), "--steps"));
        args.addAll(List.of(steps.split(" ", -1)));
        Result result = rho(args.toArray(String[]::new));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(advice);
        assertThat(folder).isEmptyDirectory();
    }
}
