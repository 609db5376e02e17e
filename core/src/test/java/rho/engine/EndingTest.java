package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static rho.engine.Toys.RHO;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rho.grid.Grid;
import rho.grid.Letters;
import rho.grid.MutablePlane;
import rho.grid.Size;
import rho.grid.Vec;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.Modelled;
import rho.spi.Search;
import rho.spi.Spec;
import rho.spi.Steps;

/** A run that ends on a word has that word for its picture. */
class EndingTest {
    private static final Grid WORD = Grid.of(
            List.of(
                    "####.#.....##..###.",
                    "#....#....#..#.#..#",
                    "###..#....#..#.#..#",
                    "#....#....####.###.",
                    "#....#....#..#.#...",
                    "#....####.#..#.#..."),
            '.');

    private static final List<Vec> INK = WORD.find('#');

    private static <S> Simulation start(Supplier<S> first, Model<S> model, Function<S, Grid> frame) {
        return RHO.puzzle(() -> new Modelled<S>() {
                    @Override
                    public S parse(Input input) {
                        return first.get();
                    }

                    @Override
                    public Model<S> model() {
                        return model;
                    }

                    @Override
                    public Optional<Grid> frame(S state) {
                        return Optional.of(frame.apply(state));
                    }

                    @Override
                    public void declare(Spec<S> spec) {
                        spec.question(
                                "word",
                                run -> Letters.read(run.frame(run.find("cluster")))
                                        .text()
                                        .orElseThrow());
                    }
                })
                .start();
    }

    /** Shows the frames up to a last one, and stays there. */
    private static Simulation film(int last, IntFunction<Grid> frame) {
        return start(() -> 0, Model.plain(step -> Math.min(step + 1, last)), frame::apply);
    }

    private static List<Integer> hits(Search search) {
        return search.hits().stream().map(hit -> hit.step().intValueExact()).toList();
    }

    private static Grid points(List<Vec> points) {
        return Grid.points(points, Vec::x, Vec::y).plain('#');
    }

    /** Goes down one column and up the next, and starts on a white panel. It has no {@code equals}. */
    private static final class Painter {
        final MutablePlane hull = MutablePlane.empty('.');
        int panels;

        Painter() {
            hull.set(0, 0, '#');
        }

        static Vec panel(int number) {
            return new Vec(number / 6, number / 6 % 2 == 0 ? number % 6 : 5 - number % 6);
        }

        void paint() {
            Vec panel = panel(++panels);
            hull.set(panel, WORD.at(panel));
        }

        static Grid after(int steps) {
            Painter painter = new Painter();
            IntStream.range(0, steps).forEach(step -> painter.paint());
            return painter.hull.toGrid();
        }
    }

    @Test
    void aPaintedHullIsFoundWhenItsLastCellIsPaintedWhetherOrNotTheRunLoops() {
        int lastInk = 18 * 6 + 2;
        assertThat(hits(film(130, Painter::after).find(1))).containsExactly(lastInk);
        assertThat(hits(start(Painter::new, Model.inPlace(Painter::paint), painter -> painter.hull.toGrid())
                        .find(1)))
                .containsExactly(lastInk);
    }

    @Test
    void aFoldedSheetIsFoundAfterItsLastFold() {
        List<List<Vec>> sheets = new ArrayList<>(List.of(INK));
        for (Vec fold : List.of(new Vec(0, 6), new Vec(19, 0), new Vec(0, 13), new Vec(39, 0))) {
            List<Vec> unfolded = new ArrayList<>(sheets.get(0));
            for (int dot = sheets.size() % 3; dot < unfolded.size(); dot += 3) {
                Vec at = unfolded.get(dot);
                unfolded.set(
                        dot,
                        fold.x() > 0 ? new Vec(2 * fold.x() - at.x(), at.y()) : new Vec(at.x(), 2 * fold.y() - at.y()));
            }
            sheets.add(0, unfolded);
        }
        assertThat(hits(film(4, step -> points(sheets.get(step))).find(1))).containsExactly(4);
        Simulation counting =
                start(() -> 0, Model.plain(step -> step + 1), step -> points(sheets.get(Math.min(step, 4))));
        assertThat(hits(counting.find(1))).containsExactly(4);
    }

    private static Grid screen(int scrolled) {
        return Grid.of(new Size(30, 6), '.', (x, y) -> WORD.get(x + scrolled - 30, y));
    }

    @Test
    void aScrollingScreenIsFoundWhereItStopsAndNotAtItsFirstLetter() {
        Simulation run = film(30, EndingTest::screen);
        assertThat(hits(run.find(3))).containsExactly(30);
        assertThat(run.find(3).candidates()).hasSize(3);
        assertThat(run.answer("word").text()).isEqualTo("FLAP");
        Simulation inPlace =
                start(() -> new int[1], Model.inPlace(at -> at[0] = Math.min(at[0] + 1, 30)), at -> screen(at[0]));
        assertThat(hits(inPlace.find(1))).containsExactly(30);
    }

    @Test
    void aRangeFindsTheWordFromItsOwnFirstStepOn() {
        for (Simulation run :
                List.of(film(30, EndingTest::screen), film(30, step -> points(INK.subList(0, 16 + step))))) {
            assertThat(hits(run.find(Steps.parseRange("0..1e20"), 1))).containsExactly(30);
            assertThat(hits(run.find(Steps.parseRange("50..60"), 1))).containsExactly(50);
            assertThat(hits(run.find(Steps.parseRange("0..0"), 1))).isEmpty();
        }
    }

    @Test
    void aRunThatEndsOnNoWordOrOnlyPassesOneHasNoEnding() {
        assertThat(hits(film(100, Painter::after).find(1))).isEmpty();
        Simulation endless = start(() -> 0, Model.plain(step -> (step + 1) % 31), EndingTest::screen);
        assertThat(hits(endless.find(1))).isEmpty();
    }

    @Test
    void oneCellIsNoPicture() {
        List<Vec> ways = List.of(new Vec(1, 2), new Vec(-3, 1), new Vec(2, -5), new Vec(4, 3), new Vec(-2, -2));
        Simulation meeting = start(
                () -> -50,
                Model.plain(time -> time + 1),
                time -> points(ways.stream().map(way -> way.times(time)).toList()));
        assertThat(meeting.find(1).candidates().get(0).step()).isEqualTo(50);
        assertThat(hits(meeting.find(1))).isEmpty();
    }
}
