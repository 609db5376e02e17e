package rho.engine;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import rho.internal.orbit.Structure;
import rho.spi.Detector;
import rho.spi.DetectorSpec;
import rho.spi.Param;
import rho.spi.PluginException;
import rho.spi.Puzzle;
import rho.spi.Run;
import rho.spi.Spec;

/** Writes down what one instance of a plugin declares. */
final class Declaration implements Spec<Object>, DetectorSpec {
    final Map<String, Param<?>> params = new LinkedHashMap<>();
    final Map<String, Asked> questions = new LinkedHashMap<>();
    final Map<String, Bundled> examples = new LinkedHashMap<>();
    private String about = "";
    private String input = "";
    private String structure = "";

    private Declaration() {}

    static Declaration of(Puzzle<Object> puzzle) {
        Declaration declaration = new Declaration();
        declaration.structure = Structure.of(puzzle).toString();
        puzzle.declare(declaration);
        return declaration;
    }

    static Declaration of(Detector detector) {
        Declaration declaration = new Declaration();
        detector.declare(declaration);
        return declaration;
    }

    Description description() {
        return new Description(
                about,
                input,
                structure,
                List.copyOf(params.values()),
                List.copyOf(questions.keySet()),
                examples.values().stream().map(Bundled::description).toList());
    }

    @Override
    public void about(String summary) {
        about = summary;
    }

    @Override
    public void input(String format) {
        input = format;
    }

    @Override
    public void param(Param<?> param) {
        add("parameter", params, param.name(), param);
    }

    @Override
    public Question question(String name, Function<Run<Object>, ?> answer) {
        Asked question = new Asked(answer);
        add("question", questions, name, question);
        return question;
    }

    @Override
    public Example example(String name, String text) {
        Bundled example = new Bundled(name, text);
        add("example", examples, name, example);
        return example;
    }

    private static <T> void add(String kind, Map<String, T> known, String name, T item) {
        if (known.putIfAbsent(name, item) != null) {
            throw new PluginException("the " + kind + " " + name + " is declared twice");
        }
    }

    static final class Asked implements Question {
        final Function<Run<Object>, ?> answer;
        final Map<String, String> settings = new LinkedHashMap<>();

        Asked(Function<Run<Object>, ?> answer) {
            this.answer = answer;
        }

        @Override
        public Question with(Param<?> param, String value) {
            settings.put(param.name(), value);
            return this;
        }
    }

    static final class Bundled implements Example {
        final String name;
        final String text;
        final Map<String, String> settings = new LinkedHashMap<>();
        final Map<String, String> answers = new LinkedHashMap<>();
        final Map<BigInteger, String> values = new LinkedHashMap<>();

        Bundled(String name, String text) {
            this.name = name;
            this.text = text;
        }

        @Override
        public Example with(Param<?> param, String value) {
            settings.put(param.name(), value);
            return this;
        }

        @Override
        public Example answer(String question, Object expected) {
            answers.put(question, expectation(expected));
            return this;
        }

        @Override
        public Example value(long step, Object expected) {
            values.put(BigInteger.valueOf(step), expectation(expected));
            return this;
        }

        /** A text block ends in a line feed that a value does not have. */
        private static String expectation(Object expected) {
            String text = Answer.textOf(expected);
            return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        }

        Description.Example description() {
            return new Description.Example(
                    name,
                    text,
                    Collections.unmodifiableMap(settings),
                    Collections.unmodifiableMap(answers),
                    Collections.unmodifiableMap(values));
        }
    }
}
