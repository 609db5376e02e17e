package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rho.spi.Evidence;
import rho.spi.Input;
import rho.spi.Model;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Puzzle;
import rho.spi.Shifted;
import rho.spi.Shortcut;
import rho.spi.Window;

/** Each run compares its author's word with plain steps. A claim that they refute gives no answer. */
class ClaimsTest {
    private static final long FAR = 1_000_000_000_000L;

    /** Where the rules have a special case that the claim forgets: some fixed steps, and some random ones. */
    static LongStream specialSteps() {
        return LongStream.concat(
                LongStream.of(0, 33, 40, 320, 9000),
                new Random(1).longs(Integer.getInteger("rho.fuzz", 600) / 50, 0, 9000));
    }

    private static UnaryOperator<Long> leapingAt(long special) {
        return x -> x == special ? x + 7 : x + 1;
    }

    @ParameterizedTest
    @MethodSource("specialSteps")
    void aJumpThatForgetsACaseFailsAtItsFirstWrongStep(long special) {
        Simulation jumping = Toys.modelled(
                        () -> 0L, Model.jump(leapingAt(special), (x, steps) -> x + steps.longValueExact()))
                .start();
        assertThatThrownBy(() -> jumping.value(FAR))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("jump disagrees with stepping at step " + (special + 1));
    }

    @ParameterizedTest
    @MethodSource("specialSteps")
    void aSkipThatForgetsACaseFails(long special) {
        Shortcut<Long> blind =
                (x, request) -> Optional.of(new Shortcut.Skip<>(x + request.atMost(FAR), request.atMost(FAR)));
        Simulation skipping = Toys.modelled(() -> 0L, Model.skipping(leapingAt(special), blind))
                .start();
        assertThatThrownBy(() -> skipping.value(FAR))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("disagrees with plain steps");
    }

    @ParameterizedTest
    @MethodSource("specialSteps")
    void aTransientCounterThatMattersFails(long special) {
        Simulation marked =
                Toys.RHO.puzzle(() -> new Marked(special + 2)).text("unused").start();
        assertThatThrownBy(() -> marked.value(FAR))
                .isInstanceOf(PluginException.class)
                .hasMessageMatching("(?s).*(transient field affects them|not deterministic).*");
    }

    private static final class Marked implements Puzzle<Integer> {
        private final long every;
        private transient long turn;

        Marked(long every) {
            this.every = every;
        }

        @Override
        public Integer parse(Input input) {
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            return (at + (++turn % every == 0 ? 2 : 1)) % 5;
        }
    }

    /** Each move writes the sum of the top two digits on top of the pile. */
    private static Model<Shifted<String>> digits(int claimedDepth) {
        return Model.window(
                pile -> {
                    String sum = String.valueOf(pile.charAt(0) - '0' + pile.charAt(1) - '0');
                    return new Window.Probe<>(sum + pile, sum.length(), claimedDepth);
                },
                (pile, depth) -> pile.substring(0, Math.min(depth, pile.length())),
                5);
    }

    private static Shifted<String> pile() {
        return new Shifted<>("11", 2);
    }

    @Test
    void aWindowThatClaimsTooLittleDepthFails() {
        assertThatThrownBy(
                        () -> Toys.modelled(ClaimsTest::pile, digits(1)).start().value(FAR))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("count in the depth every row");
    }

    @Test
    void aQuestionGetsTheWholePileOfANearStep() {
        assertThat(Toys.ask(
                                ClaimsTest::pile,
                                digits(2),
                                run -> run.state(1000).shape().length())
                        .value())
                .isEqualTo(1251);
    }

    @Test
    void aQuestionMayReadOnlyTheTopOfAFarPile() {
        assertThat(Toys.ask(ClaimsTest::pile, digits(2), run -> run.state(FAR).offset())
                        .evidence())
                .isEqualTo(Evidence.PROVED);
        assertThatThrownBy(() -> Toys.ask(
                        ClaimsTest::pile,
                        digits(2),
                        run -> run.state(FAR).shape().length()))
                .isInstanceOf(NoAnswerException.class)
                .hasMessageContaining("below the visible rows");
    }
}
