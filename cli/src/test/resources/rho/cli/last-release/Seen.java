import java.util.*;
import rho.spi.*;

/** A cycle detector. */
public class Seen implements CycleDetector {
    public Lap find(Moment start) {
        Map<Moment, Moment> seen = new HashMap<>();
        for (Moment now = start; ; now = now.next()) {
            Moment earlier = seen.putIfAbsent(now, now);
            if (earlier != null) {
                return Lap.between(earlier, now);
            }
        }
    }
}
