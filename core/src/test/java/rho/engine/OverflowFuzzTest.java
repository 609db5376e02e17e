package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rho.spi.PluginException;

/** Plugins of random expressions, loaded from source, against the same arithmetic in {@link BigInteger}. */
class OverflowFuzzTest {
    private static final int PLUGINS = Math.max(8, Integer.getInteger("rho.fuzz", 0) / 100);
    private static final int EXPRESSIONS = 200;

    /** Java's text of an expression, and its value unless some part of it overflows. */
    private record Expression(String text, boolean isLong, Optional<BigInteger> value) {
        Expression {
            value = value.filter(number -> number.bitLength() < (isLong ? Long.SIZE : Integer.SIZE));
        }

        Expression with(String form, Expression other, BinaryOperator<BigInteger> operator) {
            return new Expression(
                    form.formatted(text, other.text),
                    isLong || other.isLong,
                    value.flatMap(a -> other.value.map(b -> operator.apply(a, b))));
        }
    }

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, PLUGINS);
    }

    /** Numbers at and beside a power of two are where the mistakes would be. A call keeps the compiler from folding them. */
    private static Expression number(Random random) {
        boolean isLong = random.nextBoolean();
        int bits = isLong ? Long.SIZE : Integer.SIZE;
        int[] powers = {0, 1, bits / 2 - 1, bits / 2, bits - 2, bits - 1, random.nextInt(bits)};
        long near = (random.nextBoolean() ? 1L : -1L) * (1L << powers[random.nextInt(powers.length)]);
        long number = near + random.nextInt(3) - 1;
        number = isLong ? number : (int) number;
        return new Expression("the(" + number + (isLong ? "L)" : ")"), isLong, Optional.of(BigInteger.valueOf(number)));
    }

    private static Expression expression(Random random, int depth) {
        if (depth == 0) {
            return number(random);
        }
        Expression a = expression(random, depth - 1);
        Expression b = expression(random, random.nextInt(depth));
        boolean isLong = a.isLong || b.isLong;
        String stream = (isLong ? "Long" : "Int") + "Stream.of(%s, %s)";
        return switch (random.nextInt(12)) {
            case 0 -> a.with("(%s + %s)", b, BigInteger::add);
            case 1 -> a.with("(%s - %s)", b, BigInteger::subtract);
            case 2, 3 -> a.with("(%s * %s)", b, BigInteger::multiply);
            case 4 -> a.with("(%s / (%s | 1))", b, (x, y) -> x.divide(y.setBit(0)));
            case 5 -> a.with(stream + ".sum()", b, BigInteger::add);
            case 6 -> a.with(stream + ".reduce(0, " + (isLong ? "Long" : "Integer") + "::sum)", b, BigInteger::add);
            case 7 -> new Expression("(-" + a.text + ")", a.isLong, a.value.map(BigInteger::negate));
            case 8 -> new Expression("Math.abs(" + a.text + ")", a.isLong, a.value.map(BigInteger::abs));
            case 9 -> new Expression("BigInteger.valueOf(" + a.text + ").intValue()", false, a.value);
            case 10 ->
                new Expression("((int) " + a.text + ")", false, a.value.map(x -> BigInteger.valueOf(x.intValue())));
            default -> {
                int by = random.nextInt(7) - 3;
                yield new Expression(
                        "(switch (0) { default -> { var i%1$d = %2$s; i%1$d += %3$d; yield i%1$d; } })"
                                .formatted(depth, a.text, by),
                        a.isLong,
                        a.value.map(BigInteger.valueOf(by)::add));
            }
        };
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anExpressionGivesItsTrueValueOrFailsOnItsLine(int seed) throws IOException {
        Random random = new Random(seed);
        List<String> lines =
                new ArrayList<>(List.of("import java.math.*; import java.util.stream.*; import rho.spi.*;", """
                public class Mix implements Puzzle<Integer> { \
                static int the(int n) { return n; } static long the(long n) { return n; } \
                public Integer parse(Input input) { return 0; } public Integer step(Integer n) { return n + 1; } \
                public Object value(Integer n) { switch (n) {"""));
        List<Expression> expressions = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int step = 0; step < EXPRESSIONS; step++) {
            Expression expression = expression(random, 1 + random.nextInt(4));
            expressions.add(expression);
            lines.add("case " + step + ": return " + expression.text + ";");
            expected.add(expression.value.map(String::valueOf).orElse("Mix.java:" + lines.size() + ": overflow"));
        }
        lines.add("default: return 0; } } }");
        Simulation run = Rho.load()
                .puzzle(Files.write(folder.resolve("Mix.java"), lines).toString())
                .start();
        for (int step = 0; step < EXPRESSIONS; step++) {
            assertThat(outcome(run, step)).as(expressions.get(step).text).isEqualTo(expected.get(step));
        }
        assertThat(expected)
                .as("both outcomes are common")
                .filteredOn(outcome -> outcome.endsWith("overflow"))
                .hasSizeBetween(EXPRESSIONS / 10, EXPRESSIONS * 9 / 10);
    }

    private static String outcome(Simulation run, int step) {
        try {
            return run.value(step).text();
        } catch (PluginException e) {
            return String.valueOf(e.getMessage()).replaceFirst("(int|long) overflow in .*", "overflow");
        }
    }
}
