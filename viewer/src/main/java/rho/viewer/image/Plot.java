package rho.viewer.image;

import java.io.Writer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import javax.xml.stream.XMLStreamException;
import rho.spi.Cycle;
import rho.spi.Evidence;

/** A line of the values at some steps, with axes and the starts of the laps, as an SVG. It is dark on white, to print. */
public final class Plot {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 500;
    private static final int LEFT = 136;
    private static final int RIGHT = WIDTH - 48;
    private static final int TOP = 72;
    private static final int BOTTOM = HEIGHT - 60;

    /** The line keeps this far from the axis of the steps, which would hide it. */
    private static final int LIFT = 10;

    private static final int MOST_DOTS = 100;
    private static final int MOST_LAPS = 60;

    private static final String INK = "#333333";
    private static final String GRID = "#e3e3e3";
    private static final String LINE = "#0072b2";
    private static final String LAP = "#007a59";

    private final String title;
    private final List<BigInteger> steps;
    private final List<BigInteger> units;
    private final Evidence evidence;
    private final Optional<Cycle> loop;
    private final PlotAxis across;
    private final PlotAxis up;

    /** The steps rise, and there is a value for each. The evidence is the weakest of the values'. */
    public Plot(
            String title, List<BigInteger> steps, List<BigDecimal> values, Evidence evidence, Optional<Cycle> loop) {
        int decimals = values.stream().mapToInt(BigDecimal::scale).reduce(0, Math::max);
        this.title = title;
        this.steps = steps;
        this.units = values.stream()
                .map(value -> value.setScale(decimals).unscaledValue())
                .toList();
        this.evidence = evidence;
        this.loop = loop;
        this.across = PlotAxis.of("step", new Scale(steps.get(0), steps.get(steps.size() - 1), false), 0);
        this.up = PlotAxis.of("value", Scale.of(units), decimals);
    }

    public void write(Destination file) {
        file.write(draft -> {
            try (Writer out = Files.newBufferedWriter(draft)) {
                Svg.write(out, WIDTH, HEIGHT, this::draw);
            }
        });
    }

    private void draw(Svg svg) throws XMLStreamException {
        svg.text("title", title);
        svg.shape("rect", "width", WIDTH, "height", HEIGHT, "fill", "#ffffff");
        svg.text("text", title, "x", LEFT, "y", 28, "font-size", 18, "font-weight", "bold", "fill", INK);
        svg.text("text", "values: " + evidence, "x", RIGHT, "y", 28, "text-anchor", "end", "fill", INK);
        drawAxes(svg);
        if (loop.isPresent()) {
            drawLaps(svg, loop.get());
        }
        drawValues(svg);
    }

    private void drawAxes(Svg svg) throws XMLStreamException {
        for (PlotAxis.Tick tick : up.ticks()) {
            double y = y(tick.place());
            svg.shape("line", "x1", LEFT - 5, "y1", y, "x2", RIGHT, "y2", y, "stroke", GRID);
            svg.text("text", tick.label(), "x", LEFT - 9, "y", y, "dy", 4, "text-anchor", "end", "fill", INK);
        }
        for (PlotAxis.Tick tick : across.ticks()) {
            double x = x(tick.place());
            svg.shape("line", "x1", x, "y1", BOTTOM, "x2", x, "y2", BOTTOM + 5, "stroke", INK);
            svg.text("text", tick.label(), "x", x, "y", BOTTOM + 20, "text-anchor", "middle", "fill", INK);
        }
        svg.shape("line", "x1", LEFT, "y1", TOP, "x2", LEFT, "y2", BOTTOM, "stroke", INK);
        svg.shape("line", "x1", LEFT, "y1", BOTTOM, "x2", RIGHT, "y2", BOTTOM, "stroke", INK);
        svg.text("text", across.title(), "x", x(0.5), "y", HEIGHT - 16, "text-anchor", "middle", "fill", INK);
        String turned = "translate(20 " + y(0.5) + ") rotate(-90)";
        svg.text("text", up.title(), "transform", turned, "text-anchor", "middle", "fill", INK);
    }

    private void drawLaps(Svg svg, Cycle cycle) throws XMLStreamException {
        String caption = "the first lap starts at step " + ShortNumbers.brief(cycle.start()) + ", and the period is "
                + ShortNumbers.brief(cycle.period()) + " (" + cycle.evidence() + ")";
        svg.text("text", caption, "x", LEFT, "y", 52, "fill", LAP);
        for (BigInteger start : lapStarts(cycle)) {
            double x = x(across.place(start));
            String dashes = start.equals(cycle.start()) ? "none" : "3 4";
            svg.shape(
                    "line", "x1", x, "y1", TOP - 10, "x2", x, "y2", BOTTOM, "stroke", LAP, "stroke-dasharray", dashes);
        }
    }

    /** Of laps that are too many to tell apart, only the run's first is marked. */
    private List<BigInteger> lapStarts(Cycle cycle) {
        BigInteger from = across.scale().least().max(cycle.start());
        BigInteger start = from.add(cycle.start().subtract(from).mod(cycle.period()));
        List<BigInteger> starts = new ArrayList<>();
        for (; start.compareTo(across.scale().most()) <= 0; start = start.add(cycle.period())) {
            if (starts.size() == MOST_LAPS) {
                return starts.stream().filter(cycle.start()::equals).toList();
            }
            starts.add(start);
        }
        return starts;
    }

    private void drawValues(Svg svg) throws XMLStreamException {
        StringJoiner points = new StringJoiner(" ");
        for (int i = 0; i < steps.size(); i++) {
            double x = x(across.place(steps.get(i)));
            double y = y(up.place(units.get(i)));
            points.add(x + "," + y);
            if (steps.size() <= MOST_DOTS) {
                svg.shape("circle", "cx", x, "cy", y, "r", 2.5, "fill", LINE);
            }
        }
        svg.shape(
                "polyline",
                "points",
                points,
                "fill",
                "none",
                "stroke",
                LINE,
                "stroke-width",
                1.5,
                "stroke-linejoin",
                "round");
    }

    private static double x(double place) {
        return rounded(LEFT + place * (RIGHT - LEFT));
    }

    private static double y(double place) {
        return rounded(BOTTOM - LIFT - place * (BOTTOM - LIFT - TOP));
    }

    private static double rounded(double pixels) {
        return Math.round(pixels * 100) / 100.0;
    }
}
