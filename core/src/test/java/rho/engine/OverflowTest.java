package rho.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rho.spi.Input;
import rho.spi.PluginException;
import rho.spi.Puzzle;

/** The arithmetic of a puzzle in a source file. */
class OverflowTest {
    private static final String PLACE = "Sums.java:8";

    @TempDir
    Path folder;

    /** The members are on line 8. At step 0, {@code n} is 0, which the compiler does not know. */
    private Simulation start(String mark, String members) throws IOException {
        Path file = Files.writeString(folder.resolve("Sums.java"), """
                import java.math.*; import java.util.*; import java.util.concurrent.atomic.*;
                import java.util.function.*; import java.util.stream.*; import rho.spi.*;
                %s public class Sums implements Puzzle<Integer> {
                    static final int MAX = Integer.MAX_VALUE, MIN = Integer.MIN_VALUE;
                    static final long LMAX = Long.MAX_VALUE, LMIN = Long.MIN_VALUE;
                    public Integer parse(Input input) { return 0; }
                    public Integer step(Integer n) { return 1; }
                    %s
                }""".formatted(mark, members));
        return Rho.load().puzzle(file.toString()).start();
    }

    private Simulation valued(String body) throws IOException {
        return start("", "public Object value(Integer n) { " + body + " }");
    }

    private static void assertOverflows(Simulation run, int step, String words) {
        assertThatThrownBy(() -> run.value(step))
                .isInstanceOf(PluginException.class)
                .hasMessageStartingWith(PLACE + ": " + words)
                .hasMessageContainingAll("overflow", "a wider type", "@Wrapping");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return MAX + n;                                                   | 2147483647           | int
            return LMAX + n;                                                  | 9223372036854775807  | long
            return MIN - n;                                                   | -2147483648          | int
            return LMIN - n;                                                  | -9223372036854775808 | long
            return (46340 + n) * (46340 + n);                                 | 2147395600           | int
            return (3037000499L + n) * (3037000499L + n);                     | 9223372030926249001  | long
            return -(-MAX - n);                                               | 2147483647           | int
            return -(-LMAX - n);                                              | 9223372036854775807  | long
            return (-MAX - n) / -1;                                           | 2147483647           | int
            return (-LMAX - n) / -1;                                          | 9223372036854775807  | long
            return Math.floorDiv(-MAX - n, -1);                               | 2147483647           | int
            return Math.floorDiv(-LMAX - n, -1);                              | 9223372036854775807  | long
            return Math.floorDiv(-LMAX - n, -1L);                             | 9223372036854775807  | long
            return Math.abs(-MAX - n);                                        | 2147483647           | int
            return Math.abs(-LMAX - n);                                       | 9223372036854775807  | long
            int i = MAX - 1 + n; i++; return i;                               | 2147483647           | int
            int i = MIN + 1 - n; return --i;                                  | -2147483648          | int
            int i = MAX - 1000 + n; i += 1000; return i;                      | 2147483647           | int
            int i = MIN + 32768 - n; i -= 32768; return i;                    | -2147483648          | int
            long[] a = {LMAX - 1 + n}; a[0]++; return a[0];                   | 9223372036854775807  | long
            Integer boxed = MAX; boxed += n; return boxed;                    | 2147483647           | int
            return Integer.sum(MAX, n);                                       | 2147483647           | int
            return Long.sum(LMAX, n);                                         | 9223372036854775807  | long
            return IntStream.of(MAX, n).sum();                                | 2147483647           | int
            return LongStream.of(LMIN, -n).sum();                             | -9223372036854775808 | long
            return LongStream.of(LMAX, LMAX, n, -LMAX).parallel().sum();      | 9223372036854775807  | long
            return Stream.of(MAX, n).reduce(0, Integer::sum);                 | 2147483647           | int
            return LongStream.of(LMAX, n).parallel().reduce(0, Long::sum);    | 9223372036854775807  | long
            IntSupplier s = IntStream.of(MAX, n)::sum; return s.getAsInt();   | 2147483647           | int
            return Stream.of(MAX, n).collect(Collectors.summingInt(i -> i));  | 2147483647           | int
            return Stream.of(LMAX, (long) n).collect(Collectors.groupingBy(i -> 0, Collectors.summingLong(i -> i))).get(0); | 9223372036854775807 | long
            return new AtomicInteger(MAX).addAndGet(n);                       | 2147483647           | int
            return new AtomicLong(LMAX).addAndGet(n);                         | 9223372036854775807  | long
            return new AtomicInteger(MAX - 1).getAndAdd(1 + n);               | 2147483646           | int
            return new AtomicLong(LMAX - 1).getAndAdd(1 + n);                 | 9223372036854775806  | long
            return BigInteger.valueOf((long) MIN - n).intValue();             | -2147483648          | int
            return BigInteger.TWO.pow(62 + n).longValue();                    | 4611686018427387904  | long
            Number any = BigInteger.TWO.pow(30 + n); return any.intValue();   | 1073741824           | int
            Number any = BigInteger.TWO.pow(999 * n); return any.longValue(); | 1                    | long
            return Stream.of(BigInteger.TWO.pow(30 + n)).map(BigInteger::intValue).toList().get(0); | 1073741824 | int
            LongSupplier s = BigInteger.TWO.pow(62 + n)::longValue; return s.getAsLong(); | 4611686018427387904 | long
            var big = new BigInteger("2147483647" + "0".repeat(n)) {}; IntSupplier s = big::intValue; return s.getAsInt(); | 2147483647 | int
            interface Adds { static IntBinaryOperator it() { return Integer::sum; } } return Adds.it().applyAsInt(MAX, n); | 2147483647 | int
            """)
    void theLastResultThatFitsIsRightAndTheNextFails(String body, String last, String type) throws IOException {
        Simulation run = valued(body);
        assertThat(run.value(0).text()).isEqualTo(last);
        assertOverflows(run, 1, type + " overflow");
    }

    @Test
    void theMessageShowsTheNumbers() throws IOException {
        assertOverflows(valued("return (20151125 + n) * 252533;"), 0, "int overflow in 20151125 * 252533: ");
        assertOverflows(
                valued("return LongStream.of(LMAX, LMAX, n).sum();"),
                0,
                "long overflow in a sum of 18446744073709551614: ");
    }

    @Test
    void aMethodReferenceThatRhoCallsHasItsLine() throws IOException {
        Simulation run = start("", """
                public void declare(Spec<Integer> spec) { LongUnaryOperator size = Math::abs;
                    spec.question("far", run -> Longs.of(LMIN).map(size)); }""");
        assertThatThrownBy(() -> run.answer("far")).hasMessageStartingWith(PLACE + ": long overflow");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ArithmeticException", "RuntimeException", "Exception", "Throwable", "Error | Exception"})
    void noCatchHidesAnOverflowButEachCatchesWhatItDid(String caught) throws IOException {
        Simulation run = valued("try { return MAX + 1 / n; } catch (" + caught + " e) { return -1; }");
        assertThat(run.value(0).text()).isEqualTo("-1");
        assertOverflows(run, 1, "int overflow");
    }

    @Test
    void aFinallyStillRunsAndAMarkedMethodHidesNoOverflowOfAnother() throws IOException {
        Path mark = folder.resolve("mark");
        Simulation run = start(
                "",
                "int more(int n) { return MAX + n; } @Wrapping public Object value(Integer n) { try { return more(n); }"
                        + " catch (Exception e) { return 0; } finally { if (n == 1) new java.io.File(\""
                        + mark.toString().replace("\\", "/") + "\").mkdir(); } }");
        assertOverflows(run, 1, "int overflow");
        assertThat(mark).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return n << 31;                                                               | -2147483648
            return (int) (MAX + (long) n);                                                | -2147483648
            return Long.valueOf(MAX + (long) n).intValue();                               | -2147483648
            Number real = 2.5 * n; return real.intValue();                                | 2
            byte b = 127; b += n; return b;                                               | -128
            return (MIN + 1 - n) % -1;                                                    | 0
            int laps = 0; for (int i = MAX - 2 - n; i < MAX; i++) laps++; return laps;    | 3
            try { return Math.addExact(MAX, n); } catch (ArithmeticException e) { return 7; } | 7
            record Pair(int a, long b) {} return new Pair(MAX, n).hashCode() == new Pair(MAX, 1).hashCode(); | true
            switch ("a long text " + n) { case "a long text 1": return 1; default: return 0; } | 1
            """)
    void whatSaysWhatItMeansStays(String body, String value) throws IOException {
        assertThat(valued(body).value(1).text()).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Wrapping int f(int n) { return MAX + n; }",
                "@Wrapping int f(int n) { int i = MAX; i++; return i; }",
                "@Wrapping int f(int n) { return IntStream.of(MAX, n).reduce(0, Integer::sum); }",
                "@Wrapping int f(int n) { Supplier<IntSupplier> s = () -> () -> MAX + n; return s.get().getAsInt(); }",
                "@Wrapping int f(int n) { return new Object() { int g() { return MAX + n; } }.g(); }",
                "@Wrapping int f(int n) { IntSupplier s = () -> new Object() { int g() { return MAX + n; } }.g(); return s.getAsInt(); }",
                "class A { int sum; @Wrapping A(int n) { IntSupplier s = () -> MAX + n; sum = s.getAsInt(); } } int f(int n) { return new A(n).sum; }",
                "@Wrapping static class A { static class B { static class C { static int g(int n) { return MAX + n; } } } } int f(int n) { return A.B.C.g(n); }",
                "record A(int n) { public int hashCode() { return MAX + n; } } int f(int n) { return new A(n).hashCode(); }",
                "record A(int n) { public int hashCode() { return IntStream.of(n).map(i -> MAX + i).sum(); } } int f(int n) { return new A(n).hashCode(); }"
            })
    void markedCodeAndHashCodeWrap(String f) throws IOException {
        assertThat(start("", f + " public Object value(Integer n) { return f(n); }")
                        .value(1)
                        .value())
                .isEqualTo(Integer.MIN_VALUE);
    }

    @Test
    void aMarkedPuzzleWrapsInItsInitializersToo() throws IOException {
        Simulation run = start(
                "@Wrapping",
                "int one = 1; final int sum = new Object() { int g() { return MAX + one; } }.g() - one;"
                        + " public Object value(Integer n) { return sum + n; }");
        assertThat(run.value(1).value()).isEqualTo(Integer.MIN_VALUE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Wrapping int f(int n) { return g(n); } private int g(int n) { return MAX + n; }",
                "@Wrapping int f(int n) { return IntStream.of(n).map(this::g).sum(); } private int g(int n) { return MAX + n; }",
                "@Wrapping int f(long n) { IntSupplier s = () -> 1; return 0; } int f(int n) { IntSupplier s = () -> MAX + n; return s.getAsInt(); }",
                "@Wrapping static class A {} static class B extends A { int g(int n) { return MAX + n; } } int f(int n) { return new B().g(n); }",
                "int hashCode(int n) { return MAX + n; } int f(int n) { return hashCode(n); }"
            })
    void aMarkCoversNothingThatIsWrittenElsewhere(String f) throws IOException {
        assertOverflows(start("", f + " public Object value(Integer n) { return f(n); }"), 1, "int overflow");
    }

    @Test
    void theCachedClassesAreExactToo() throws IOException {
        assertOverflows(valued("return MAX + n;"), 1, "int overflow");
        assertOverflows(valued("return MAX + n;"), 1, "int overflow");
    }

    @Test
    void aMethodThatOutgrowsAClassFileSaysWhatToDo() throws IOException {
        String members = "public Object value(Integer n) { int i = n; " + "i++; ".repeat(10_000) + "return i; }";
        assertThatThrownBy(() -> start("", members)).hasMessageContainingAll("Sums.value is too long", "@Wrapping");
        assertThat(start("@Wrapping", members).value(0).value()).isEqualTo(10_000);
    }

    @Test
    void aFileOfDetectorsIsLeftAlone() throws IOException {
        Files.writeString(folder.resolve("Mixer.java"), """
                public class Mixer implements rho.spi.FrameDetector {
                    int most = Integer.MAX_VALUE;
                    public String name() { return "mixer" + (most + 1); }
                    public double score(rho.grid.Grid frame) { return 0; }
                }""");
        assertThat(Rho.load(folder).detectors()).containsKey("mixer-2147483648");
    }

    @Test
    void anObjectThatIsHandedToTheLibraryIsLeftAlone() {
        Puzzle<Integer> doubles = new Puzzle<>() {
            @Override
            public Integer parse(Input input) {
                return 1;
            }

            @Override
            public Integer step(Integer n) {
                return n * 2;
            }
        };
        Simulation run = Rho.load().puzzle(doubles).start();
        assertThat(List.of(run.value(31).value(), run.value(32).value())).containsExactly(Integer.MIN_VALUE, 0);
    }
}
