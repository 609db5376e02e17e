package rho.engine;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import rho.grid.Grid;
import rho.internal.cycle.Faults;
import rho.internal.orbit.Fact;
import rho.spi.Cycle;
import rho.spi.Evidence;
import rho.spi.NoAnswerException;
import rho.spi.Param;
import rho.spi.Run;

/** The {@link Run} that one question sees. It notes what the question used, to know the answer's step and evidence. */
final class Inquiry implements Run<Object> {
    private final Course course;
    private Evidence evidence = Evidence.SIMULATED;
    private Optional<BigInteger> step = Optional.empty();

    private Inquiry(Course course) {
        this.course = course;
    }

    static Answer answer(Course course, Declaration.Asked question) {
        Inquiry inquiry = new Inquiry(course);
        Object value = Faults.present(question.answer.apply(inquiry), "a question");
        return new Answer(value, inquiry.step, inquiry.evidence, question.settings);
    }

    private <T> T use(BigInteger step, Fact<T> fact) {
        this.step = Optional.of(step);
        evidence = evidence.and(fact.evidence());
        return fact.it();
    }

    @Override
    public Object state(BigInteger step) {
        return use(step, course.state(step));
    }

    @Override
    public Object value(BigInteger step) {
        return use(step, course.value(step));
    }

    @Override
    public Grid frame(BigInteger step) {
        return course.frame(state(step));
    }

    @Override
    public Cycle cycle() {
        Cycle cycle = course.cycle();
        evidence = evidence.and(cycle.evidence());
        return cycle;
    }

    @Override
    public BigInteger find(String detector) {
        Search search = new Pictures(course, detector).search(Optional.empty(), 1);
        if (search.hits().isEmpty()) {
            throw new NoAnswerException("no picture: no frame stands clear of the rest under the detector "
                    + search.detector() + "; 'rho find' shows the best candidates");
        }
        BigInteger found = search.hits().get(0).step();
        return use(found, new Fact<>(found, Evidence.OBSERVED));
    }

    @Override
    public BigInteger first(Predicate<? super Object> test) {
        for (BigInteger n = BigInteger.ZERO; ; n = n.add(BigInteger.ONE)) {
            course.clock.tick();
            if (test.test(state(n))) {
                return n;
            }
            // Searching only as far as this step never runs one that the question does not need.
            if (n.bitCount() == 1 && hasSeenAll(course.orbit.cycle(n.longValue()), n)) {
                throw new NoAnswerException("no step passes the test: the run has gone round its loop without one");
            }
        }
    }

    private static boolean hasSeenAll(Optional<Cycle> cycle, BigInteger step) {
        return cycle.filter(loop -> loop.evidence() == Evidence.PROVED
                        && loop.gain().signum() == 0
                        && loop.start().add(loop.period()).compareTo(step) <= 0)
                .isPresent();
    }

    @Override
    public <T> T get(Param<T> param) {
        return course.input.get(param);
    }
}
