package rho.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import rho.internal.find.Frames;
import rho.internal.find.PictureSearch;
import rho.internal.find.Ranking;
import rho.internal.find.Scored;
import rho.spi.Steps;

/** Sets a frame detector on a course. */
final class Pictures {
    private final Course course;
    private final Plugin detector;

    /** Takes the user's frame detector, or else the named one. */
    Pictures(Course course, String detector) {
        this.course = course;
        this.detector = course.detectors.forFrames(detector);
    }

    /** The default suits the frames: points on an endless plane have no period to scan, but may have a peak. */
    static Pictures byDefault(Course course) {

        return new Pictures(course, course.frame(course.first).unbounded() ? "box" : "cluster");
    }

    Search search(Optional<Steps> range, int top) {
        Ranking ranking = with(frames -> range.isPresent()
                ? PictureSearch.within(frames, range.get(), top)
                : PictureSearch.wholeRun(frames, top));
        return new Search(detector.name(), hits(ranking.hits()), hits(ranking.candidates()));
    }

    double[] scores(Steps range) {
        return with(frames -> frames.scan(range.first(), PictureSearch.checkedCount(range.count())));
    }

    private <T> T with(Function<Frames<?>, T> work) {
        course.frame(course.first); // Refuses a puzzle without frames before any step is run.
        Frames<?> frames = new Frames<>(
                course.orbit, course::frame, course.detectors.frames(detector), detector.loader(), course.clock);
        return work.apply(frames);
    }

    private static List<Search.Hit> hits(List<Scored> scored) {
        return scored.stream()
                .map(one -> new Search.Hit(one.step(), one.score()))
                .toList();
    }
}
