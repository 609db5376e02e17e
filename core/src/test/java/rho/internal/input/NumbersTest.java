package rho.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.spi.Input;
import rho.spi.InputException;

class NumbersTest {
    private static Input of(String text) {
        return new TextInput(Source.of("in", text), Map.of(), Map.of(), note -> {});
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            27; 27
            -27; -27
            −27; -27
            +27; 27
            1e18; 1000000000000000000
            1E+18; 1000000000000000000
            1,234,567; 1234567
            -1_000; -1000
            2**40; 1099511627776
            10^9; 1000000000
            -2**63; -9223372036854775808
            """)
    void oneNumberIsReadInEveryFormOfAStep(String text, long number) {
        assertThat(of(text).number()).isEqualTo(number);
        assertThat(of("\n  " + text + " \r\n").number()).isEqualTo(number);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            27 31; in:1:4; but '31' follows it
            27|31; in:2:1; but '31' follows it
            1 000; in:1:3; but '000' follows it
            1,2; in:1:1; found '1,2'
            1.5; in:1:1; found '1.5'
            --5; in:1:1; found '--5'
            0xFF; in:1:1; found '0xFF'
            |  seed 5; in:2:3; found 'seed'
            2**63; in:1:1; does not fit in 64 bits
            9e99999; in:1:1; up to 64 bits
            """)
    void anythingButOneNumberIsRefusedWithItsPlace(String text, String place, String cause) {
        assertThatThrownBy(() -> of(text.replace('|', '\n')).number())
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(place)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1e18",
                "-2E9",
                "1E+18",
                "1e-3",
                "10^9",
                "2**40",
                "3x10^9",
                "10⁹",
                "1,000",
                "1,000,000",
                "12,345,067",
                "1,234,567",
                "1 000 000",
                "1_000",
                "1_000L",
                "1'000",
                "0xFF",
                "0x1F",
                "0o17",
                "0b101"
            })
    void aListRefusesOneNumberInAnotherNotation(String word) {
        Input input = of("n = " + word + ", go");
        assertThatThrownBy(input::longs)
                .hasMessageStartingWith("in:1:5: '" + word + "' is one number")
                .hasMessageContaining("input.number()");
        assertThatThrownBy(input::longsByLine).hasMessageStartingWith("in:1:5: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "-0.5", ".5", "-.5", "1.5e3", "1.e3"})
    void aListRefusesADecimal(String word) {
        assertThatThrownBy(() -> of("7\nn = " + word).longs())
                .hasMessageStartingWith("in:2:")
                .hasMessageContaining("decimal point");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            3,4,3,1,2; [3, 4, 3, 1, 2]
            498,400 -> 12,345; [498, 400, 12, 345]
            100,200,300; [100, 200, 300]
            162,817,812|57,618,570; [162, 817, 812, 57, 618, 570]
            1,0,0,3; [1, 0, 0, 3]
            001,002; [1, 2]
            1,02,3; [1, 2, 3]
            1 010 110|0 001 100; [1, 10, 110, 0, 1, 100]
            1-3 a: 2x3x4; [1, 3, 2, 3, 4]
            R 6 (#12e345); [6, 12, 345]
            a3e45 3e45f 0a; [3, 45, 3, 45, 0]
            x=10..12, y=-5..-3; [10, 12, -5, -3]
            2*3 No.5 ..7 .8.; [2, 3, 5, 7, 8]
            """)
    void ordinaryListsAreRead(String text, String numbers) {
        assertThat(Arrays.toString(of(text.replace('|', '\n')).longs())).isEqualTo(numbers);
    }

    @Test
    void aWordOfAMillionPartsIsQuotedInShort() {
        assertThatThrownBy(() -> of("1" + "_1".repeat(1_000_000)).longs())
                .hasMessageStartingWith("in:1:1: '" + "1_".repeat(20) + "...' is one number");
    }
}
