package rho.viewer.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rho.engine.Rho;
import rho.engine.Setup;
import rho.viewer.watchdog.Patience;
import rho.viewer.watchdog.Workers;

/** The player steps both ways under every model, and shows the loop or says why not. */
class ModelsTest {
    private static Reply get(Api api, String route) {
        return api.reply(Request.of(URI.create("/api/" + route), () -> true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Fish;    there is no loop
            Monkeys; "whole":false
            Cards;   "whole":true
            Lumber;  "whole":true
            Virus;   out of time
            Memory;  out of time
            Garden;  out of time
            """)
    void stepsBothWaysAndAccountsForTheLoop(String example, String loop) {
        Setup setup = Rho.load().puzzle("../examples/" + example + ".java").example();
        try (Api api = new Api(
                setup,
                List.of(),
                Duration.ofSeconds(loop.equals("out of time") ? 3 : 60),
                new Workers(Patience.USUAL))) {
            for (int step : List.of(9, 3, 4, 0)) {
                String value = setup.start().value(step).text();
                assertThat(get(api, "step?explain=true&step=" + step).body())
                        .contains("\"value\":\"" + value + "\"", "\"explanation\":", "\"problem\":\"\"");
            }
            assertThat(get(api, "values?steps=0..9").status()).isEqualTo(200);
            assertThat(get(api, "cycle?longer=true").body()).contains(loop);
        }
    }
}
