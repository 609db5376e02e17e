package rho.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import rho.grid.Grid;
import rho.internal.cycle.Clock;
import rho.internal.orbit.Fact;
import rho.spi.Cycle;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.PluginException;
import rho.spi.Steps;

/**
 * A puzzle on one input. It computes only what is asked, and remembers the loop once it has found it. It is for one
 * thread at a time. Where there is no answer, a method throws a {@link rho.spi.RhoException} that says why.
 */
public final class Simulation {
    private final Setup setup;
    private final Clock clock;

    /** By the parameters that a question fixes. */
    private final Map<Map<String, String>, Course> courses = new HashMap<>();

    Simulation(Setup setup) {
        this.setup = setup;
        this.clock = new Clock(setup.timeout, setup.progress);
        guarded(this::course);
    }

    /** Returns the puzzle's name. */
    public String name() {
        return setup.puzzle.name();
    }

    /** Returns the names of the questions; on an example that has known answers or values, only those it answers. */
    public List<String> questions() {
        Course course = guarded(this::course);
        List<String> names = new ArrayList<>(course.declared.questions.keySet());
        if (course.example != null && !(course.example.answers.isEmpty() && course.example.values.isEmpty())) {
            names.retainAll(course.example.answers.keySet());
        }
        return List.copyOf(names);
    }

    /** Returns the steps whose values the example knows; none if the input is not an example. */
    public List<BigInteger> exampleSteps() {
        Declaration.Bundled example = guarded(this::course).example;
        return example == null ? List.of() : List.copyOf(example.values.keySet());
    }

    /** Answers one of the puzzle's questions. */
    public Answer answer(String question) {
        return guarded(() -> {
            Map<String, String> fixed = asked(course(), question).settings;
            // The question's function may read its own instance's fields, so it is taken from that instance.
            return Inquiry.answer(course(fixed), asked(course(fixed), question));
        });
    }

    private static Declaration.Asked asked(Course course, String question) {
        Declaration.Asked asked = course.declared.questions.get(question);
        if (asked == null) {
            throw new InputException(Names.unknown("question", question, course.declared.questions.keySet()));
        }
        return asked;
    }

    /** Returns the value at a step. */
    public Answer value(long step) {
        return value(BigInteger.valueOf(step));
    }

    /** Returns the value at a step. */
    public Answer value(BigInteger step) {
        return guarded(() -> {
            clock.tick();
            Fact<Object> value = course().value(step);
            return new Answer(value.it(), Optional.of(step), value.evidence(), Map.of());
        });
    }

    /** Tells whether the puzzle has frames. */
    public boolean hasFrames() {
        return guarded(() -> course().frameIfAny(course().first).isPresent());
    }

    /** Returns the frame at a step. */
    public Grid frame(BigInteger step) {
        return guarded(() -> {
            clock.tick();
            return course().frame(hasFrames() ? course().state(step).it() : course().first);
        });
    }

    /** Returns the frame at the step of one of this simulation's answers, under the parameters that gave it. */
    public Optional<Grid> frame(Answer answer) {
        return answer.step()
                .map(step -> guarded(() -> {
                    Course course = course(answer.fixed);
                    return course.frame(course.state(step).it());
                }));
    }

    /** Returns the loop that the run ends in. */
    public Cycle cycle() {
        return guarded(() -> course().cycle());
    }

    /** Looks for a picture in one tail and one period, and keeps up to {@code top} candidates. */
    public Search find(int top) {
        return search(Optional.empty(), top);
    }

    /** Looks for a picture in a range, and keeps up to {@code top} candidates. */
    public Search find(Steps range, int top) {
        return search(Optional.of(range), top);
    }

    private Search search(Optional<Steps> range, int top) {
        if (top < 1) {
            throw new InputException("the number of candidates must be at least 1, not " + top);
        }
        return guarded(() -> Pictures.byDefault(course()).search(range, top));
    }

    /** Returns the frame detector's score at each step of a range. */
    public double[] scores(Steps range) {
        return guarded(() -> Pictures.byDefault(course()).scores(range));
    }

    /** Allows the whole timeout again from now, for a caller that serves one request after another. */
    public void restartTimeout() {
        clock.restart();
    }

    Course course() {
        return course(Map.of());
    }

    private Course course(Map<String, String> fixed) {
        Course course = courses.get(fixed);
        if (course == null) {
            course = new Course(setup, fixed, clock);
            courses.put(fixed, course);
        }
        return course;
    }

    private <T> T guarded(Supplier<T> work) {
        try {
            T result = Guard.call(setup.puzzle.loader(), work);
            for (Course course : courses.values()) {
                course.checkFields();
            }
            return result;
        } catch (PluginException e) {
            // A broken contract has no line to blame, so the message at least names the file.
            String message = String.valueOf(e.getMessage());
            throw message.contains(".java:")
                    ? e
                    : new PluginException(message + " [while running " + setup.puzzle.source() + "]", e);
        } catch (OutOfMemoryError e) {
            courses.clear();
            throw new NoAnswerException(String.format(
                    Locale.ROOT,
                    "out of memory after %,d steps; try a larger heap (RHO_JAVA_OPTS=-Xmx8g), fewer --steps, or a"
                            + " structure if the state keeps growing",
                    clock.steps()));
        }
    }
}
