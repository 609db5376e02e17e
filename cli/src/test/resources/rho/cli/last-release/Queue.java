import java.util.*;
import rho.spi.*;

/** Model.inPlace with a copy. */
public class Queue implements Modelled<List<Long>> {
    public List<Long> parse(Input input) {
        return new ArrayList<>(Arrays.stream(input.longs()).boxed().toList());
    }

    public Model<List<Long>> model() {
        return Model.inPlace(queue -> queue.add((queue.remove(0) + queue.get(0)) % 7), ArrayList::new);
    }

    public Object value(List<Long> queue) {
        return queue.toString();
    }
}
