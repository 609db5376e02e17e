package rho.machine;

import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import rho.spi.Shortcut;

/** The step and the shortcut of a register machine. */
final class LoopSkipper<I> implements Shortcut<Machine<I>> {
    /** The test that a skip can stop for. */
    record AtLine(int line) implements Predicate<Machine<?>> {
        @Override
        public boolean test(Machine<?> machine) {
            return machine.line() == line;
        }
    }

    private final BiConsumer<I, Cpu<I>> meaning;

    /** Programs with their loops, which are worked out once. A thread takes one while it works. They affect no result. */
    private final transient Deque<Program<I>> idle = new ConcurrentLinkedDeque<>();

    LoopSkipper(BiConsumer<I, Cpu<I>> meaning) {
        this.meaning = meaning;
    }

    Machine<I> step(Machine<I> machine) {
        if (machine.isHalted()) {
            return machine;
        }
        Program<I> program = loaded(machine);
        Machine<I> next = program.state(Interpreter.execute(program, (int) machine.line()));
        idle.push(program);
        return next;
    }

    @Override
    public Optional<Skip<Machine<I>>> skip(Machine<I> machine, Request request) {
        return skip(machine, -1, request);
    }

    @Override
    public Optional<Shortcut<Machine<I>>> until(Predicate<? super Machine<I>> test) {
        return test instanceof AtLine at
                ? Optional.of((machine, request) -> skip(machine, at.line(), request))
                : Optional.empty();
    }

    private Optional<Skip<Machine<I>>> skip(Machine<I> machine, int stopLine, Request request) {
        if (machine.isHalted()) {
            return Optional.empty();
        }
        Program<I> program = loaded(machine);
        Skip<Machine<I>> skip = new Interpreter<>(program, machine, stopLine, request).skip();
        idle.push(program);
        return Optional.of(skip);
    }

    private Program<I> loaded(Machine<I> machine) {
        Program<I> kept = idle.poll();
        Program<I> program = kept != null && kept.fits(machine) ? kept : new Program<>(machine, meaning);
        program.load(machine);
        return program;
    }
}
