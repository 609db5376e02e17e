package rho.internal.model.live;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rho.internal.cycle.ContentSearch;
import rho.internal.cycle.LapSearch;
import rho.internal.cycle.LeastLap;
import rho.internal.cycle.RunContext;
import rho.internal.cycle.Trail;
import rho.internal.cycle.Walk;
import rho.internal.purity.Keeper;
import rho.internal.purity.Kept;
import rho.internal.purity.Mistakes;
import rho.internal.purity.Transcript;
import rho.spi.Lap;

/** A run of states that steps may change: its walk, and the search for a lap whose ends hold the same things. */
public final class LiveRun<S> implements LapSearch {
    private final Kept<S> start;
    private final UnaryOperator<S> rule;
    private final Function<S, Object> key;
    private final RunContext context;
    private final Keeper keeper;
    private final LiveWalk<S> walk;

    /** All that must repeat, at each step. */
    private final Walk<Object> contents;

    private @Nullable LapSearch search;

    /** The key is the part of a state that must repeat. */
    public LiveRun(Kept<S> start, UnaryOperator<S> rule, Function<S, Object> key, RunContext context) {
        this.start = start;
        this.rule = rule;
        this.key = key;
        this.context = context;
        this.keeper = context.keeper();
        this.walk = new LiveWalk<>(start, rule, context);
        this.contents = walk.map(this::contentsOf);
        if (context.detector().isEmpty()) {
            search = alongTheWalk();
        }
    }

    public Walk<S> walk() {
        return walk;
    }

    private Object contentsOf(S state) {
        return keeper.withFields(key.apply(state));
    }

    private ContentSearch alongTheWalk() {
        ContentSearch passive = new ContentSearch(contents, context.lengths().firstLook() - 1, context);
        walk.add(new LiveWalk.Watcher<>() {
            @Override
            public long next(long step) {
                return Math.max(step, passive.nextLook());
            }

            @Override
            public void look(long step, S state) {
                if (step == passive.nextLook()) {
                    passive.look(contentsOf(state));
                }
            }
        });
        return passive;
    }

    /** A state that has been put aside. */
    private record Stop<S>(Kept<S> kept, Transcript contents) {}

    /** A detector may hold on to any step, so each is put aside. */
    private LapSearch byDetector() {
        keeper.turns().giveTo(null);
        UnaryOperator<Stop<S>> next = stop -> {
            keeper.turns().giveTo(null);
            return putAside(Mistakes.refuseNull(rule.apply(stop.kept().restore()), "step"));
        };
        return context.search(
                new Trail<>(putAside(start.restore()), next, Stop::contents, 1, context.clock(), context.checks()));
    }

    private Stop<S> putAside(S state) {
        return new Stop<>(keeper.keep(state), keeper.transcript(key.apply(state)));
    }

    @Override
    public Optional<Lap> within(long limit) {
        search = search == null ? byDetector() : search;
        Optional<Lap> lap = search.within(limit);
        if (lap.isPresent()) {
            context.lengths().noteALoop();
        }
        return lap;
    }

    @Override
    public Optional<String> assumption() {
        return search == null ? Optional.empty() : search.assumption();
    }

    @Override
    public Lap least(Lap lap) {
        return LeastLap.ofContents(contents, lap, keeper::isConstant);
    }

    @Override
    public Lap shown(Lap lap) {
        return new LoopThatMatters<>(walk, rule, context).of(least(lap));
    }
}
