import java.math.BigInteger;
import java.util.*;
import rho.grid.*;
import rho.spi.*;

/** Advent of Code 2018, day 10. Straight lines have a closed form, and a frame costs only as much as its stars. */
public class Stars implements Jump<List<Stars.Star>> {
    record Star(long x, long y, long dx, long dy) {
        Star after(long t) {
            return new Star(x + t * dx, y + t * dy, dx, dy);
        }
    }

    @Override
    public List<Star> parse(Input input) {
        List<long[]> lines = input.records("position=<#,#> velocity=<#,#>");
        return lines.stream().map(n -> new Star(n[0], n[1], n[2], n[3])).toList();
    }

    @Override
    public List<Star> step(List<Star> sky) {
        return jump(sky, BigInteger.ONE);
    }

    @Override
    public List<Star> jump(List<Star> sky, BigInteger seconds) {
        return sky.stream().map(star -> star.after(seconds.longValue())).toList();
    }

    @Override
    public Optional<Grid> frame(List<Star> sky) {
        return Optional.of(Grid.points(sky, Star::x, Star::y).plain('#'));
    }

    static String message(Run<List<Star>> run) {
        Grid sky = run.frame(run.find("box"));
        return Letters.read(sky).text().orElseGet(sky::toString);
    }

    @Override
    public void declare(Spec<List<Star>> spec) {
        spec.about("Points of light that spell a message once (Advent of Code 2018, day 10)");
        spec.question("part1", Stars::message);
        spec.question("part2", run -> run.find("box"));
        spec.example(EXAMPLE).answer("part1", "HI").answer("part2", 3);
    }

    static final String EXAMPLE = """
            position=< 9,  1> velocity=< 0,  2>
            position=< 7,  0> velocity=<-1,  0>
            position=< 3, -2> velocity=<-1,  1>
            position=< 6, 10> velocity=<-2, -1>
            position=< 2, -4> velocity=< 2,  2>
            position=<-6, 10> velocity=< 2, -2>
            position=< 1,  8> velocity=< 1, -1>
            position=< 1,  7> velocity=< 1,  0>
            position=<-3, 11> velocity=< 1, -2>
            position=< 7,  6> velocity=<-1, -1>
            position=<-2,  3> velocity=< 1,  0>
            position=<-4,  3> velocity=< 2,  0>
            position=<10, -3> velocity=<-1,  1>
            position=< 5, 11> velocity=< 1, -2>
            position=< 4,  7> velocity=< 0, -1>
            position=< 8, -2> velocity=< 0,  1>
            position=<15,  0> velocity=<-2,  0>
            position=< 1,  6> velocity=< 1,  0>
            position=< 8,  9> velocity=< 0, -1>
            position=< 3,  3> velocity=<-1,  1>
            position=< 0,  5> velocity=< 0, -1>
            position=<-2,  2> velocity=< 2,  0>
            position=< 5, -2> velocity=< 1,  2>
            position=< 1,  4> velocity=< 2,  1>
            position=<-2,  7> velocity=< 2, -2>
            position=< 3,  6> velocity=<-1, -1>
            position=< 5,  0> velocity=< 1,  0>
            position=<-6,  0> velocity=< 2,  0>
            position=< 5,  9> velocity=< 1, -2>
            position=<14,  7> velocity=<-2,  0>
            position=<-3,  6> velocity=< 2, -1>
            """;
}
