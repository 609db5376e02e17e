package rho.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import java.io.ByteArrayInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Scanner;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rho.engine.Answer;
import rho.engine.Rho;
import rho.spi.Input;
import rho.spi.Puzzle;

/** With the JDK opened, as the launchers open it, rho sees for itself whether an object in a field has changed. */
class OpenJdkTest {
    private static final long FAR = 1_000_007;

    private record Holding<T>(T held, Consumer<T> use) implements Puzzle<Integer> {
        @Override
        public Integer parse(Input input) {
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            use.accept(held);
            return (at + 1) % 5;
        }
    }

    private static <T> Named<Function<Boolean, Answer>> object(String name, Supplier<T> make, Consumer<T> change) {
        return Named.of(
                name,
                used -> Rho.load()
                        .puzzle(() -> new Holding<>(make.get(), used ? change : held -> {}))
                        .start()
                        .value(FAR));
    }

    private static MessageDigest digest() {
        try {
            return MessageDigest.getInstance("MD5");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    static Stream<Named<Function<Boolean, Answer>>> objects() {
        return Stream.of(
                object(
                        "a composed function",
                        () -> Function.<Integer>identity().andThen(new AtomicInteger()::addAndGet),
                        rule -> assertThat(rule.apply(1)).isPositive()),
                object("a matcher", () -> Pattern.compile("x").matcher("x".repeat(99)), Matcher::find),
                object("a checksum", CRC32::new, sum -> sum.update(1)),
                object("a digest", OpenJdkTest::digest, digest -> digest.update((byte) 0)),
                object("a stream", () -> new ByteArrayInputStream(new byte[99]), ByteArrayInputStream::read),
                object("a generator", () -> new SplittableRandom(1), SplittableRandom::nextInt),
                object(
                        "a generator of another module",
                        () -> RandomGenerator.of("L64X128MixRandom"),
                        random -> random.nextInt()),
                object("an iterator", () -> List.of(1, 2).iterator(), items -> items.forEachRemaining(item -> {})),
                object("a scanner", () -> new Scanner("1 ".repeat(99)), words -> words.findInLine("1")),
                object("a library's collection", HashMultiset::<Integer>create, bag -> bag.add(1)));
    }

    @ParameterizedTest
    @MethodSource("objects")
    void anObjectCostsTheProofJustIfItChanges(Function<Boolean, Answer> run) {
        assertThat(List.of(run.apply(false), run.apply(true)))
                .map(answer -> answer + " " + answer.evidence())
                .containsExactly("2 proved", "2 observed");
    }
}
