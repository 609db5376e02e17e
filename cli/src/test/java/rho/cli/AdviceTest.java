package rho.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Provider;
import java.io.InputStream;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rho.engine.Rho;
import rho.spi.NoAnswerException;
import rho.spi.Remedy;

class AdviceTest {
    private static String advice(String command, Remedy... remedies) {
        Provider<Rho> failing = () -> {
            throw new NoAnswerException("no", remedies);
        };
        Shell shell = new Shell(
                InputStream.nullInputStream(),
                Map.of(),
                binder -> binder.bind(Rho.class).toProvider(failing));
        return shell.run(command.split(" ", -1)).err().strip();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            run x --steps 5          | a longer --timeout, or a shorter range of --steps, or --detector repeats, for an observed answer, or 'rho check'
            run x --strict           | a longer --timeout, or 'rho check'
            cycle x --detector repeats | a longer --timeout, or 'rho check'
            find x                   | a longer --timeout, or 'rho check'
            check x                  | a longer --timeout
            """)
    void onlyTheRemediesThatFitTheCommandAreOffered(String command, String tips) {
        assertThat(advice(command, Remedy.LONGER_TIMEOUT, Remedy.FEWER_STEPS, Remedy.WATCH_VALUES, Remedy.CHECK_PLUGIN))
                .isEqualTo("rho: no; try " + tips);
    }

    @ParameterizedTest
    @CsvSource({"run x --strict", "run x --sum --steps 1..2", "run x --guess", "find x"})
    void aGuessIsNotOfferedWhereItCannotBeTaken(String command) {
        assertThat(advice(command, Remedy.GUESS)).isEqualTo("rho: no");
    }

    @ParameterizedTest
    @EnumSource
    void everyRemedyHasItsWords(Remedy remedy) {
        assertThat(advice("run x --steps 5", remedy)).startsWith("rho: no; try ");
    }
}
