package rho.engine;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import rho.internal.model.Models;
import rho.internal.purity.Printer;
import rho.spi.Detector;
import rho.spi.DetectorSpec;
import rho.spi.InputException;
import rho.spi.Param;
import rho.spi.PluginException;
import rho.spi.Puzzle;
import rho.spi.Run;
import rho.spi.Spec;

/** Writes down what one instance of a plugin declares. */
final class Declaration implements Spec<Object>, DetectorSpec {
    private final Map<String, Param<?>> params = new LinkedHashMap<>();
    private final Map<String, DeclaredQuestion> questions = new LinkedHashMap<>();
    private final Map<String, DeclaredExample> examples = new LinkedHashMap<>();
    private final Map<String, DeclaredMove> moves = new LinkedHashMap<>();
    private Optional<Predicate<? super Object>> isHalted = Optional.empty();
    private String about = "";
    private String input = "";
    private String structure = "";

    private Declaration() {}

    static Declaration of(Puzzle<Object> puzzle) {
        Declaration declaration = new Declaration();
        declaration.structure = Models.nameOf(puzzle);
        puzzle.declare(declaration);
        return declaration;
    }

    static Declaration of(Detector detector) {
        Declaration declaration = new Declaration();
        detector.declare(declaration);
        return declaration;
    }

    Map<String, Param<?>> params() {
        return Collections.unmodifiableMap(params);
    }

    Set<String> questionNames() {
        return Collections.unmodifiableSet(questions.keySet());
    }

    Function<Run<Object>, ?> answerTo(String question) {
        return named("question", questions, question).answer;
    }

    Optional<Predicate<? super Object>> isHalted() {
        return isHalted;
    }

    List<Description.Move> moves() {
        return moves.values().stream().map(DeclaredMove::description).toList();
    }

    UnaryOperator<Object> ruleOf(String move) {
        return named("move", moves, move).rule();
    }

    /** The parameters that a question sets. */
    Map<String, String> settingsOf(String question) {
        return Collections.unmodifiableMap(named("question", questions, question).settings);
    }

    /** An empty name means the first example. */
    Description.Example exampleNamed(String name, String puzzle) {
        if (examples.isEmpty()) {
            throw new InputException(puzzle + " has no example: give an input file");
        }
        return (name.isEmpty() ? examples.values().iterator().next() : named("example", examples, name)).description();
    }

    private static <T> T named(String kind, Map<String, T> known, String name) {
        T item = known.get(name);
        if (item == null) {
            throw new InputException(Names.unknown(kind, name, known.keySet()));
        }
        return item;
    }

    Description description() {
        return new Description(
                about,
                input,
                structure,
                List.copyOf(params.values()),
                List.copyOf(questions.keySet()),
                examples.values().stream().map(DeclaredExample::description).toList(),
                moves());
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
    public void halts(Predicate<? super Object> test) {
        if (isHalted.isPresent()) {
            throw new PluginException("halts is declared twice");
        }
        isHalted = Optional.of(test);
    }

    @Override
    public Question question(String name, Function<Run<Object>, ?> answer) {
        DeclaredQuestion question = new DeclaredQuestion(answer);
        add("question", questions, name, question);
        return question;
    }

    @Override
    public void move(String name, String key, UnaryOperator<Object> rule) {
        if (!isKey(key)) {
            throw new PluginException("the move " + name + " has the key '" + key + "', which no browser sends:"
                    + " write one character, such as a space, or a name such as ArrowLeft or Enter");
        }
        addMove(new Description.Move(name, Optional.of(key)), rule);
    }

    /** A browser names a key by the character that it types, or else by a word. These are the words on a usual keyboard. */
    private static boolean isKey(String key) {
        return key.codePointCount(0, key.length()) == 1
                ? !Character.isISOControl(key.charAt(0))
                : key.matches(
                        "Arrow(Up|Down|Left|Right)|Page(Up|Down)|Home|End|Insert|Delete|Backspace|Enter|Tab|Escape|Shift|F[1-9]|F1[0-2]");
    }

    @Override
    public void automaticMove(String name, UnaryOperator<Object> rule) {
        addMove(new Description.Move(name, Optional.empty()), rule);
    }

    private void addMove(Description.Move move, UnaryOperator<Object> rule) {
        if (move.name().isBlank()) {
            throw new PluginException("a move needs a name");
        }
        add("move", moves, move.name(), new DeclaredMove(move, rule));
        for (DeclaredMove declared : moves.values()) {
            Description.Move other = declared.description();
            if (other.key().equals(move.key()) && !other.equals(move)) {
                throw new PluginException("the moves " + other.name() + " and " + move.name()
                        + (move.key().isPresent()
                                ? " have the same key, '" + move.key().get() + "'"
                                : " both happen by themselves: join them into one"));
            }
        }
    }

    @Override
    public Example example(String name, String text) {
        DeclaredExample example = new DeclaredExample(name, text);
        add("example", examples, name, example);
        return example;
    }

    private static <T> void add(String kind, Map<String, T> known, String name, T item) {
        if (known.putIfAbsent(name, item) != null) {
            throw new PluginException("the " + kind + " " + name + " is declared twice");
        }
    }

    private record DeclaredMove(Description.Move description, UnaryOperator<Object> rule) {}

    private static final class DeclaredQuestion implements Question {
        final Function<Run<Object>, ?> answer;
        final Map<String, String> settings = new LinkedHashMap<>();

        DeclaredQuestion(Function<Run<Object>, ?> answer) {
            this.answer = answer;
        }

        @Override
        public Question with(Param<?> param, String value) {
            settings.put(param.name(), value);
            return this;
        }
    }

    private static final class DeclaredExample implements Example {
        final String name;
        final String text;
        final Map<String, String> settings = new LinkedHashMap<>();
        final Map<String, String> answers = new LinkedHashMap<>();
        final Map<BigInteger, String> values = new LinkedHashMap<>();

        DeclaredExample(String name, String text) {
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
            String text = Printer.text(expected);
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
