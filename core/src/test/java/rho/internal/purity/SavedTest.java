package rho.internal.purity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The build runs this twice: with the JDK closed, and with it open. */
@SuppressWarnings({"UnusedVariable", "UnnecessaryStringBuilder"}) // Fields are read by reflection.
class SavedTest {
    private static final class Node {
        int label;
        Node next;
        Set<Node> friends = new HashSet<>();
    }

    /** It hashes by a field, and lies in its friends' tables. */
    private static final class Person {
        final String name;
        final Set<Person> friends = new HashSet<>();

        Person(String name) {
            this.name = name;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Person person && name.equals(person.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Guarded(int[] cells) {
        Guarded {
            cells = cells.clone();
        }
    }

    private record Parent(List<Object> children) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Shifting(int[] cells) {
        Shifting {
            cells = new int[] {cells[0] + 1};
        }
    }

    private static Transcript transcript(Object object) {
        return Transcript.of(object, any -> false);
    }

    @SuppressWarnings("unchecked")
    private static <T> T copy(T object) {
        return (T) new Saved(object, any -> false).copy();
    }

    private static <T> Arguments object(String name, T object, Consumer<T> change) {
        return Arguments.of(Named.of(name, object), change);
    }

    static Stream<Arguments> objects() {
        int[] row = {1, 2};
        Parent parent = new Parent(new ArrayList<>());
        parent.children().add(parent);
        int[] captured = {0};
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt((int[] pair) -> -pair[0]));
        queue.addAll(List.of(new int[] {1}, new int[] {7}, new int[] {4}));
        Map<Integer, Integer> recent = new LinkedHashMap<>(4, 1, true);
        recent.putAll(Map.of(1, 1, 2, 2));
        return Stream.of(
                object("rows that are one", new int[][] {row, row}, rows -> rows[0][0]++),
                object(
                        "a record that copies what it is given",
                        new Guarded(new int[1]),
                        guarded -> guarded.cells()[0]++),
                object(
                        "a record in a circle",
                        parent,
                        record -> record.children().add(1)),
                object("a lambda", (Runnable) () -> captured[0]++, Runnable::run),
                object("a queue with a comparator", queue, PriorityQueue::remove),
                object(
                        "a map in the order of use",
                        recent,
                        map -> map.put(map.keySet().iterator().next(), 5)),
                object(
                        "a sorted map",
                        new TreeMap<>(Map.of(1, new int[1], 2, new int[1])),
                        map -> map.pollFirstEntry().getValue()[0]++),
                object(
                        "immutables around an array",
                        Map.of(1, Optional.of(Set.of(List.of(new int[1])))),
                        map -> map.get(1).orElseThrow().iterator().next().get(0)[0]++),
                object("a list over an array", Arrays.asList(3, 1, 2), Collections::sort),
                object("a table in a key", new HashSet<>(Set.of(new HashSet<>(Set.of(1)))), sets -> {
                    HashSet<Integer> inner = sets.iterator().next();
                    sets.clear();
                    inner.add(2);
                    sets.add(inner);
                }));
    }

    @ParameterizedTest
    @MethodSource("objects")
    void aCopyChangesAloneAndAsItsOriginalWouldAndThatCanBePutBack(Object object, Consumer<Object> change) {
        Transcript before = transcript(object);
        Saved saved = new Saved(object, any -> false);
        Object copy = saved.copy();
        change.accept(copy);
        assertThat(transcript(object)).isEqualTo(before).isNotEqualTo(transcript(copy));
        for (int round = 0; round < 2; round++) {
            change.accept(object);
            assertThat(transcript(object)).isEqualTo(transcript(copy));
            assertThat(transcript(saved.copy())).isEqualTo(before);
            assertThat(saved.putBack()).isSameAs(object);
            assertThat(transcript(object)).isEqualTo(before);
        }
    }

    @Test
    void theJdksOtherObjectsAreCopied() {
        Random random = new Random(1);
        List<Object> objects =
                List.of(new StringBuilder("ab"), BitSet.valueOf(new long[] {5}), new AtomicLong(7), random);
        List<Object> copies = copy(objects);
        assertThat(copies.subList(0, 3).toString()).isEqualTo("[ab, {0, 2}, 7]");
        assertThat(((Random) copies.get(3)).nextLong()).isEqualTo(random.nextLong());
        assertThat(copies).doesNotContainAnyElementsOf(List.of(objects.get(0), objects.get(2), random));
    }

    @Test
    void aViewStaysAViewOfItsOwnCopy() {
        List<Integer> list = new ArrayList<>(List.of(1));
        List<List<Integer>> both = copy(List.of(list, Collections.unmodifiableList(list)));
        both.get(0).add(2);
        assertThat(List.of(list, both.get(1))).containsExactly(List.of(1), List.of(1, 2));
    }

    @Test
    void keysAreFoundInACopyThoughTheyHashByIdentityOrLieInACircle() {
        Node node = new Node();
        node.next = new Node();
        node.friends.addAll(List.of(node, node.next));
        Node other = copy(node);
        assertThat(other.friends.contains(other) && other.friends.contains(other.next))
                .isTrue();
        assertThat(other.friends).hasSize(2).doesNotContain(node);

        Person one = new Person("one");
        Person two = new Person("two");
        one.friends.add(two);
        two.friends.add(one);
        assertThat(copy(one).friends.iterator().next().friends.contains(one)).isTrue();
    }

    @Test
    void aLongRingOverflowsNoStack() {
        Node first = new Node();
        Node last = first;
        for (int label = 1; label < 100_000; label++) {
            last.next = new Node();
            last = last.next;
            last.label = label;
        }
        last.next = first;
        assertThat(transcript(copy(first))).isEqualTo(transcript(first));
        assertThat(Printer.text(first))
                .startsWith("Node[label=0, next=Node[label=1, ")
                .contains("label=99999, next=Node[...]");
    }

    @Test
    void whatCannotChangeIsNotCopiedAndAFalseCopyIsNeverMade() {
        Object value = new Parent(List.of(1, "two", List.of(3L)));
        assertThat(copy(value)).isSameAs(value);
        assertThatThrownBy(() -> copy(new Shifting(new int[1])))
                .isInstanceOf(CannotCopy.class)
                .hasMessageContaining("Shifting");
    }
}
