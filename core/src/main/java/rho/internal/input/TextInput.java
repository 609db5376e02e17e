package rho.internal.input;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rho.grid.Grid;
import rho.spi.Input;
import rho.spi.InputException;
import rho.spi.Param;
import rho.spi.PatternFile;
import rho.spi.PluginException;

/** The one {@link Input}. */
public final class TextInput implements Input {
    private final Source source;
    private final Map<String, Param<?>> declared;
    /** By name, a parameter's text, or a {@link Supplier} of its value. */
    private final Map<String, ?> settings;

    private final Consumer<String> notes;
    private final Predicate<String> isFor;
    private final boolean verbatim;

    private boolean isSection;
    private @Nullable Passage passage;
    private @Nullable List<String> lines;

    public TextInput(Source source, Map<String, Param<?>> declared, Map<String, ?> settings, Consumer<String> notes) {
        this(source, declared, settings, notes, question -> false, false);
    }

    private TextInput(
            Source source,
            Map<String, Param<?>> declared,
            Map<String, ?> settings,
            Consumer<String> notes,
            Predicate<String> isFor,
            boolean verbatim) {
        this.source = source;
        this.declared = declared;
        this.settings = settings;
        this.notes = notes;
        this.isFor = isFor;
        this.verbatim = verbatim;
    }

    private Passage passage() {
        if (passage == null) {
            passage = source.passage(verbatim);
        }
        return passage;
    }

    @Override
    public String text() {
        return passage().text();
    }

    @Override
    public List<String> lines() {
        if (lines == null) {
            lines = passage().lines();
        }
        return lines;
    }

    @Override
    public long number() {
        return OneNumber.of(passage());
    }

    @Override
    public long[] longs() {
        return new Integers(passage()).all();
    }

    @Override
    public List<long[]> longsByLine() {
        return new Integers(passage()).byLine();
    }

    @Override
    public List<long[]> records(String pattern) {
        return new Integers(passage()).records(pattern);
    }

    @Override
    public List<MatchResult> tokens(String regex) {
        return Tokens.of(passage(), Pattern.compile(regex));
    }

    @Override
    public PatternFile pattern() {
        return new PatternText(isSection ? passage() : source.withComments(verbatim), notes);
    }

    @Override
    public Grid grid() {
        return Rows.grid(passage(), null);
    }

    @Override
    public Grid grid(String tiles) {
        return Rows.grid(passage(), tiles);
    }

    @Override
    public List<Input> sections() {
        List<Input> sections = new ArrayList<>();
        for (Passage part : passage().sections()) {
            TextInput section = new TextInput(source, declared, settings, notes, isFor, verbatim);
            section.isSection = true;
            section.passage = part;
            sections.add(section);
        }
        return List.copyOf(sections);
    }

    @Override
    public Input verbatim() {
        return isSection ? this : new TextInput(source, declared, settings, notes, isFor, true);
    }

    @Override
    public InputException error(int line, int column, String cause) {
        return passage().error(line, column, cause);
    }

    @Override
    public InputException error(int index, String cause) {
        return passage().error(index, cause);
    }

    /** This input, which knows the question that it is parsed for. */
    public TextInput forQuestion(Predicate<String> isFor) {
        return new TextInput(source, declared, settings, notes, isFor, verbatim);
    }

    @Override
    public boolean isFor(String question) {
        return isFor.test(question);
    }

    @Override
    public void note(String message) {
        notes.accept(message);
    }

    @Override
    public <T> T get(Param<T> param) {
        if (!declared.containsKey(param.name())) {
            throw new PluginException(
                    "the parameter " + param.name() + " is read but not declared: pass it to spec.param in declare");
        }
        Object setting = settings.get(param.name());
        if (setting instanceof Supplier<?> given) {
            @SuppressWarnings("unchecked") // Run.with has tied its type to the parameter's.
            T value = (T) given.get();
            return value;
        }
        return setting instanceof String text ? param.parse(text) : param.defaultValue();
    }

    @Override
    public Optional<Path> file() {
        return source.file();
    }

    @Override
    public Input read(Path file) {
        return new TextInput(Source.of(file), declared, settings, notes, isFor, false);
    }
}
