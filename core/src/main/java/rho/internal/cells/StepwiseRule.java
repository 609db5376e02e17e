package rho.internal.cells;

import java.util.function.ToIntFunction;

/**
 * A rule that reads one cell after another.
 *
 * @param places each cell's index among the nine, in reading order
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record StepwiseRule<T>(int[] places, T start, Reader<T> reader, ToIntFunction<T> result)
        implements RuleMemo.Rule {
    /** Takes in the tile of one more cell. */
    public interface Reader<T> {
        T read(T known, int index, int tile);
    }

    @Override
    public int next(int[] nine) {
        T known = start;
        for (int index = 0; index < places.length; index++) {
            known = reader.read(known, index, nine[places[index]]);
        }
        return result.applyAsInt(known);
    }
}
