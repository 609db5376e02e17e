import java.util.stream.IntStream;
import rho.spi.*;

/** Advent of Code 2017, day 6. Both questions are about the cycle itself. */
public class Banks implements Puzzle<Longs> {
    @Override
    public Longs parse(Input input) {
        Longs banks = Longs.of(input.longs());
        if (banks.stream().anyMatch(blocks -> blocks < 0)) {
            throw input.error(input.text().indexOf('-'), "a bank cannot hold fewer than no blocks");
        }
        return banks;
    }

    /** The fullest bank, or the first of those, deals its blocks to the banks after it, round and round. */
    @Override
    public Longs step(Longs banks) {
        int size = banks.size();
        int fullest = IntStream.range(0, size).reduce(0, (best, i) -> banks.get(i) > banks.get(best) ? i : best);
        long blocks = banks.get(fullest);
        return Longs.generate(size, i -> {
            long dealt = blocks / size + (Math.floorMod(i - fullest - 1, size) < blocks % size ? 1 : 0);
            return (i == fullest ? 0 : banks.get(i)) + dealt;
        });
    }

    @Override
    public void declare(Spec<Longs> spec) {
        spec.about("Memory banks that pass their blocks on (Advent of Code 2017, day 6)");
        spec.input("the number of blocks in each bank");
        spec.question("part1", run -> run.cycle().start().add(run.cycle().period()));
        spec.question("part2", run -> run.cycle().period());
        spec.example("0 2 7 0").answer("part1", 5).answer("part2", 4);
    }
}
