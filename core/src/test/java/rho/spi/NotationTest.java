package rho.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.BigRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.grid.Size;

class NotationTest {
    private static final Param<Size> SIZE = Param.of("size", "1x1", Size::parse, "");
    private static final Param<Integer> WIDTH = Param.integer("width", 7, -9, 99, "");

    @ParameterizedTest
    @CsvSource({
        "'2,022', 2022",
        "1_000_000, 1000000",
        "4E9, 4000000000",
        "4E+9, 4000000000",
        "2**10, 1024",
        "2^10, 1024",
        "1^99999999999, 1",
        "0^0, 1"
    })
    void readsEveryNotation(String text, BigInteger step) {
        assertThat(Steps.parse(text)).isEqualTo(step);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "1,2",
                "10,20,30",
                ",100",
                "1.5",
                "1e",
                "1e-3",
                "2*3",
                "2***3",
                "2**+3",
                "2**3**2",
                "_1",
                "-1",
                "1..",
                "5..4",
                "1e10000",
                "9^99999",
                "١"
            })
    void refusesWhatIsAmbiguousOrTooLong(String text) {
        assertThatThrownBy(() -> Steps.parseRange(text)).isInstanceOf(InputException.class);
    }

    @Test
    void aStepMayHaveTenThousandDigits() {
        assertThat(Steps.parse("9e9999").toString()).hasSize(10_000);
    }

    @Property(seed = "7")
    void printingThenParsingGivesTheSameValue(
            @ForAll @BigRange(min = "0", max = "1000000000000000000000000000000") BigInteger step,
            @ForAll @IntRange(min = 1) int side) {
        Steps range = new Steps(step, step.add(BigInteger.valueOf(side)));
        assertThat(Steps.parseRange(range.toString())).isEqualTo(range);
        assertThat(Steps.parse(String.format(Locale.ROOT, "%,d", step))).isEqualTo(step);
        assertThat(SIZE.parse(new Size(side, 3).toString())).isEqualTo(new Size(side, 3));
        assertThat(WIDTH.parse("" + side % 100)).isEqualTo(side % 100);
    }

    @Property(seed = "8", tries = 2000)
    void anyTextGivesAValueOrAnInputError(
            @ForAll @Chars({'0', '1', '9', ',', '_', 'e', '^', '.', '-', 'x', ' '}) @StringLength(max = 14)
                    String likely,
            @ForAll String any) {
        for (String text : List.of(likely, any)) {
            for (Runnable parse :
                    List.<Runnable>of(() -> Steps.parseRange(text), () -> SIZE.parse(text), () -> WIDTH.parse(text))) {
                Throwable thrown = catchThrowable(parse::run);
                assertThat(thrown == null || thrown instanceof InputException)
                        .as("%s", thrown)
                        .isTrue();
            }
        }
    }
}
