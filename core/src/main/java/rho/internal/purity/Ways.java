package rho.internal.purity;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What rho has learnt of a puzzle by running it. Each run begins as if the states were values.
 *
 * @param isLive whether steps change the state that they are given
 * @param readersChange whether a value, a frame or a test does that too
 * @param mustCopy whether a second parse cannot stand in for a copy of the first state
 * @param fields the puzzle's fields that are part of the state
 * @param examined the fields that were seen to change during a question, which may have done that itself
 * @param examinedSteps how many plain steps were run to find out
 */
public record Ways(
        boolean isLive,
        boolean readersChange,
        boolean mustCopy,
        Set<String> fields,
        Set<String> examined,
        long examinedSteps) {
    public static final Ways VALUES = new Ways(false, false, false, Set.of(), Set.of(), 0);

    public Ways live() {
        return new Ways(true, readersChange, mustCopy, fields, examined, examinedSteps);
    }

    Ways withReadersThatChange() {
        return new Ways(true, true, mustCopy, fields, examined, examinedSteps);
    }

    public Ways copying() {
        return new Ways(isLive, readersChange, true, fields, examined, examinedSteps);
    }

    public Ways withFields(Set<String> more) {
        return new Ways(
                isLive || !more.isEmpty(), readersChange, mustCopy, union(fields, more), examined, examinedSteps);
    }

    public Ways havingExamined(Set<String> more, long steps) {
        return new Ways(isLive, readersChange, mustCopy, fields, union(examined, more), Math.max(examinedSteps, steps));
    }

    private static Set<String> union(Set<String> some, Set<String> more) {
        return Stream.concat(some.stream(), more.stream()).collect(Collectors.toUnmodifiableSet());
    }
}
