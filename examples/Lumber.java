import rho.grid.Grid;
import rho.spi.*;

/** Advent of Code 2018, day 18. The state is a grid, so frames, pictures and the player come with it. */
public class Lumber implements Puzzle<Grid> {
    @Override
    public Grid parse(Input input) {
        return input.grid(".|#");
    }

    @Override
    public Grid step(Grid area) {
        return area.map((x, y, acre) -> switch (acre) {
            case '.' -> area.neighbours(x, y, '|') >= 3 ? '|' : '.';
            case '|' -> area.neighbours(x, y, '#') >= 3 ? '#' : '|';
            default -> area.neighbours(x, y, '#') >= 1 && area.neighbours(x, y, '|') >= 1 ? '#' : '.';
        });
    }

    @Override
    public Object value(Grid area) {
        return area.count('|') * area.count('#');
    }

    @Override
    public void declare(Spec<Grid> spec) {
        spec.about("Open ground, trees and lumberyards (Advent of Code 2018, day 18)");
        spec.input("rows of . for open ground, | for trees and # for a lumberyard");
        spec.question("part1", run -> run.value(10));
        spec.question("part2", run -> run.value(1_000_000_000));
        spec.example(EXAMPLE).answer("part1", 1147);
    }

    static final String EXAMPLE = """
            .#.#...|#.
            .....#|##|
            .|..|...#.
            ..|#.....#
            #.#|||#|#|
            ...#.||...
            .|....|...
            ||...#|.#|
            |.||||..|.
            ...#.|..|.
            """;
}
