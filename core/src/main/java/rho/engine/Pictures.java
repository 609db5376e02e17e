package rho.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import rho.internal.cycle.Orbit;
import rho.internal.picture.Frames;
import rho.internal.picture.PictureSearch;
import rho.internal.picture.Ranking;
import rho.internal.picture.Scored;
import rho.spi.Steps;

/** Sets a frame detector on an instance. */
final class Pictures {
    private final ParsedPuzzle instance;
    private final Orbit<Object> orbit;
    private final Plugin detector;

    /** Takes the user's frame detector, or else the named one. */
    Pictures(ParsedPuzzle instance, Orbit<Object> orbit, String detector) {
        this.instance = instance;
        this.orbit = orbit;
        this.detector = instance.detectors.forFrames(detector);
    }

    Search search(Optional<Steps> range, int top) {
        Ranking ranking = with(frames -> range.isPresent()
                ? PictureSearch.within(frames, range.get(), top)
                : PictureSearch.all(frames, top, instance.input::note));
        return result(ranking);
    }

    /** The search that a question makes. */
    Search searchQuickly() {
        Ranking ranking = with(frames -> PictureSearch.quickly(frames, instance.input::note));
        return result(ranking);
    }

    double[] scores(Steps range) {
        return with(frames -> frames.scan(range.first(), PictureSearch.checkedCount(range.count())));
    }

    private <T> T with(Function<Frames<?>, T> work) {
        Frames<?> frames = new Frames<>(
                orbit, instance::frame, instance.detectors.frames(detector), detector.loader(), instance.clock);
        return work.apply(frames);
    }

    private Search result(Ranking ranking) {
        return new Search(detector.name(), hits(ranking.hits()), hits(ranking.candidates()));
    }

    private static List<Search.Hit> hits(List<Scored> scored) {
        return scored.stream()
                .map(one -> new Search.Hit(one.step(), one.score()))
                .toList();
    }
}
