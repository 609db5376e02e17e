package rho.internal.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rho.spi.Input;

class SplitNumbersTest {
    private final List<String> notes = new ArrayList<>();

    private Input of(String text) {
        return new TextInput(Source.of("in", text), Map.of(), Map.of(), notes::add);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e18", "-2E9", "10^9", "1,000,000", "12,345,067", "1_000", "0xFF", "0x1F", "0b101"})
    void oneNumberInAnotherNotationIsNotedWithWhatItGave(String word) {
        long[] read = of("n = " + word + ", go").longs();
        assertThat(notes)
                .singleElement()
                .asString()
                .startsWith("in:1:5: " + word + " was read as " + Arrays.toString(read));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3,4,3,1,2",
                "498,4 -> 498,6",
                "p=100,200",
                "100,200,300",
                "5,0",
                "1,0,0,3",
                "001,002",
                "2x3x4",
                "R 6 (#12e345)",
                "a3e45",
                "3e45f",
                "1,02,3",
                "0a"
            })
    void ordinaryInputsAreNot(String text) {
        assertThat(of(text).longs()).isNotEmpty();
        assertThat(notes).isEmpty();
    }

    @Test
    void aFileGetsOneNoteHoweverItIsRead() {
        Input input = of("7\n1e3 2e3\n\n0xFF");
        assertThat(input.longsByLine().get(1)).containsExactly(1, 3, 2, 3);
        input.sections().forEach(Input::longs);
        assertThat(notes).singleElement().asString().startsWith("in:2:1: 1e3 ");
    }
}
