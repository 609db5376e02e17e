package rho.cli.command;

import com.google.inject.Inject;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import rho.cli.report.Reporter;
import rho.cli.report.Status;
import rho.cli.terminal.Flag;
import rho.cli.terminal.Options;
import rho.cli.terminal.Syntax;
import rho.engine.Answer;
import rho.engine.Simulation;
import rho.grid.Grid;
import rho.spi.InputException;
import rho.spi.NoAnswerException;
import rho.spi.Steps;

/** {@code rho run}: the answers to a puzzle's questions, or its values at some steps. */
record RunCommand(
        Options options, ChosenPuzzle puzzle, Expectations expectations, Reporter reporter, WindowNote windowNote)
        implements Command {
    static final Syntax SYNTAX = new Syntax(
            "run",
            "PUZZLE [FILE]",
            "Answer the puzzle's questions, or give the value at --steps",
            Flag.STEPS,
            Flag.SUM,
            Flag.PARAM,
            Flag.EXAMPLE,
            Flag.TEXT,
            Flag.QUESTION,
            Flag.DETECTOR,
            Flag.FRAME,
            Flag.EXPLAIN,
            Flag.GUESS,
            Flag.STRICT,
            Flag.EXPECT,
            Flag.WATCH,
            Flag.JSON);

    private static final int MOST_STEPS = 1_000_000;

    @Inject
    RunCommand {}

    @Override
    public Status run() {
        if (options.has(Flag.GUESS) && options.has(Flag.STRICT)) {
            throw new InputException(
                    "a guess is only observed, which --strict refuses: give --guess or --strict, not both");
        }
        List<AskedSteps> ranges =
                options.all(Flag.STEPS).stream().map(AskedSteps::parse).toList();
        if (options.has(Flag.SUM)) {
            return printSums(ranges);
        }
        if (!ranges.isEmpty()) {
            refuseTooMany(
                    ranges.stream().map(range -> range.shortest().count()).reduce(BigInteger.ZERO, BigInteger::add));
            return printValues(puzzle.startForSteps(), ranges);
        }
        Simulation simulation = puzzle.start();
        List<String> questions = simulation.questions();
        if (!questions.isEmpty()) {
            return printAnswers(simulation, questions);
        }
        List<BigInteger> known = simulation.exampleSteps();
        if (known.isEmpty()) {
            throw new InputException(simulation.name() + " has no questions: say which step with --steps N");
        }
        return printValues(
                simulation,
                known.stream().map(step -> AskedSteps.of(new Steps(step, step))).toList());
    }

    private static void refuseTooMany(BigInteger count) {
        if (count.compareTo(BigInteger.valueOf(MOST_STEPS)) > 0) {
            throw new InputException("too many steps to print: the limit is 1,000,000; give a shorter range");
        }
    }

    /** A question without an answer does not keep the others from theirs. */
    private Status printAnswers(Simulation simulation, List<String> questions) {
        reporter.beginAnswers(simulation.name());
        for (String question : questions) {
            try {
                print(simulation, Optional.of(question), simulation.answer(question));
            } catch (NoAnswerException e) {
                expectations.unanswered(question, e);
            }
        }
        return expectations.status();
    }

    private Status printValues(Simulation simulation, List<AskedSteps> ranges) {
        reporter.beginAnswers(simulation.name());
        BigInteger count = BigInteger.ZERO;
        for (AskedSteps asked : ranges) {
            if (asked.isEndAlone()) {
                print(simulation, Optional.empty(), simulation.end());
                continue;
            }
            Steps range = asked.in(simulation);
            count = count.add(range.count());
            refuseTooMany(count);
            for (BigInteger step = range.first(); step.compareTo(range.last()) <= 0; step = step.add(BigInteger.ONE)) {
                print(simulation, Optional.empty(), simulation.value(step));
            }
        }
        return expectations.status();
    }

    private Status printSums(List<AskedSteps> ranges) {
        if (ranges.isEmpty()) {
            throw new InputException("--sum needs a range: give --steps A..B");
        }
        if (options.has(Flag.FRAME)) {
            throw new InputException("a sum has no frame: give --sum or --frame, not both");
        }
        Simulation simulation = puzzle.startForSteps();
        reporter.beginAnswers(simulation.name());
        for (AskedSteps range : ranges) {
            print(simulation, Optional.empty(), simulation.sum(range.in(simulation)));
        }
        return expectations.status();
    }

    private void print(Simulation simulation, Optional<String> question, Answer answer) {
        expectations.accept(answer.text(), answer.evidence());
        Optional<String> frame = Optional.empty();
        try {
            frame = options.has(Flag.FRAME)
                    ? simulation.frame(answer).map(windowNote::about).map(Grid::toString)
                    : frame;
        } finally {
            reporter.answer(question, answer, frame); // A value stands even if it has no frame.
        }
    }

    @Override
    public void finish() {
        reporter.endAnswers();
    }
}
