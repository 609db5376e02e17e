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
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.random.RandomGeneratorFactory;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rho.engine.Rho;
import rho.engine.Simulation;
import rho.spi.Input;
import rho.spi.Puzzle;

/** With the JDK opened, as the launchers open it, any object in a field is part of the state once a step changes it. */
class OpenJdkTest {
    private record Holding<T>(T held, ToIntFunction<T> use) implements Puzzle<Integer> {
        @Override
        public Integer parse(Input input) {
            return 0;
        }

        @Override
        public Integer step(Integer at) {
            return Math.floorMod(3L * at + use.applyAsInt(held), 1009);
        }
    }

    private static <T> Named<Supplier<Puzzle<Integer>>> object(String name, Supplier<T> make, ToIntFunction<T> use) {
        return Named.of(name, () -> new Holding<>(make.get(), use));
    }

    private static MessageDigest digest() {
        try {
            return MessageDigest.getInstance("MD5");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    static Stream<Named<Supplier<Puzzle<Integer>>>> objects() {
        return Stream.of(
                object(
                        "a composed function",
                        () -> Function.<Integer>identity().andThen(new AtomicInteger()::addAndGet),
                        rule -> rule.apply(1)),
                object("a matcher", () -> Pattern.compile("x").matcher("x".repeat(99)), xs -> xs.find() ? xs.end() : 0),
                object("a checksum", CRC32::new, sum -> {
                    sum.update(1);
                    return (int) sum.getValue();
                }),
                object("a digest", OpenJdkTest::digest, digest -> digest.digest(new byte[] {1})[0]),
                object("a stream", () -> new ByteArrayInputStream(new byte[99]), ByteArrayInputStream::read),
                object("a generator", () -> new SplittableRandom(1), SplittableRandom::nextInt),
                object(
                        "a generator of another module",
                        () -> RandomGeneratorFactory.of("L64X128MixRandom").create(1),
                        random -> random.nextInt()),
                object("an iterator", () -> List.of(1, 2).iterator(), items -> items.hasNext() ? items.next() : 0),
                object(
                        "a scanner",
                        () -> new Scanner("1 ".repeat(99)),
                        words -> words.hasNextInt() ? words.nextInt() : 0),
                object("a library's collection", HashMultiset::<Integer>create, bag -> bag.add(1, 1)));
    }

    @ParameterizedTest
    @MethodSource("objects")
    void stepsInAnyOrderAgreeWithPlainSteps(Supplier<Puzzle<Integer>> puzzles) {
        List<Integer> plain = Stream.iterate(0, puzzles.get()::step).limit(5001).toList();
        Simulation run = Rho.load().puzzle(puzzles).start();
        for (int step : List.of(60, 5000, 3, 61, 0, 4000)) {
            assertThat(run.value(step).text()).isEqualTo(plain.get(step).toString());
        }
    }
}
