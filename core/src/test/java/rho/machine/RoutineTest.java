package rho.machine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoutineTest {
    private static final long[] EDGES = {0, 1, -1, 2, -7, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE};

    @ParameterizedTest
    @EnumSource(Operator.class)
    void aCompiledRowDoesWhatItsOperationsDo(Operator operator) {
        Slots slots = new Slots(4);
        int three = slots.ofConstant(3);
        Code.Operation[] row = {
            new Code.Operation(operator, 2, 0, 1),
            new Code.Operation(operator, 3, 2, three),
            new Code.Operation(Operator.MINUS, 0, three, 3)
        };
        Routine routine = new Routine.Library().of(row, slots);
        routine.compile();
        for (long a : EDGES) {
            for (long b : EDGES) {
                long[] expected = {a, b, 5, 5, 3};
                long[] compiled = expected.clone();
                assertThat(routine.run(compiled)).as("%d and %d", a, b).isEqualTo(Code.run(row, expected));
                assertThat(compiled).isEqualTo(expected);
            }
        }
    }
}
