package rho.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CountsTest {
    private final Counts<String> words = Counts.of(Map.of("a", 7, "bcd", 9));

    @Test
    void aWeightedTotalIsExact() {
        assertThat(words.weightedTotal(String::length)).isEqualTo(34);
        assertThat(words.weightedTotal(word -> Long.MAX_VALUE))
                .isEqualTo(BigInteger.valueOf(Long.MAX_VALUE).shiftLeft(4));
    }

    @Test
    void aWeightedTotalRespectsTheModulus() {
        assertThat(words.modulo(BigInteger.TEN).weightedTotal(String::length)).isEqualTo(4);
        assertThat(words.modulo(BigInteger.TEN).weightedTotal(word -> -word.length()))
                .isEqualTo(6);
    }
}
