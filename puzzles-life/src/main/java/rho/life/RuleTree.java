package rho.life;

import java.util.ArrayList;
import java.util.List;
import rho.grid.CellRule;
import rho.grid.Vec;

/**
 * The section {@code @TREE} of a rule file. From the last node, the state of one cell after another picks a child, and
 * the final child is the next state. A line has a node's depth and its children, which are earlier nodes.
 *
 * @param order the cells in the order in which they are asked
 */
record RuleTree(int states, List<Vec> order, List<int[]> nodes) implements Transitions {
    private static final int SETTINGS = 3;

    static RuleTree read(RuleLine heading, List<RuleLine> lines) {
        int states = setting("num_states", 2, StateTiles.MOST_STATES, heading, lines);
        int neighbours = setting("num_neighbors", 4, 8, heading, lines);
        int count = setting("num_nodes", 1, Integer.MAX_VALUE, heading, lines);
        if (neighbours != 4 && neighbours != 8) {
            throw heading.error("num_neighbors is 4 or 8, not " + neighbours);
        }
        List<Integer> depths = new ArrayList<>();
        List<int[]> nodes = new ArrayList<>();
        for (RuleLine line : lines.subList(SETTINGS, lines.size())) {
            List<String> words = line.words();
            if (words.size() < 1 + states) {
                throw line.error("expected a depth and " + states + " children, found " + words.size() + " numbers");
            }
            int depth = line.number(words.get(0), 1, neighbours + 1, "a depth");
            nodes.add(children(line, words.subList(1, 1 + states), depth, depths));
            depths.add(depth);
        }
        RuleLine last = lines.get(lines.size() - 1);
        if (nodes.size() != count) {
            throw last.error("num_nodes is " + count + ", but the tree has " + nodes.size());
        } else if (depths.get(count - 1) != neighbours + 1) {
            throw last.error("the last node is the root, and must have depth " + (neighbours + 1));
        }
        return new RuleTree(
                states, Neighbourhood.directions((neighbours == 8 ? "NW NE SW SE " : "") + "N W E S C"), nodes);
    }

    private static int setting(String name, int least, int most, RuleLine heading, List<RuleLine> lines) {
        for (RuleLine line : lines.subList(0, Math.min(SETTINGS, lines.size()))) {
            List<String> words = line.words();
            if (words.size() > 1 && line.startsWith(name)) {
                return line.number(words.get(1), least, most, "a number");
            }
        }
        throw heading.error("a tree starts with num_states, num_neighbors and num_nodes, but " + name + " is missing");
    }

    private static int[] children(RuleLine line, List<String> words, int depth, List<Integer> earlierDepths) {
        int[] children = new int[words.size()];
        for (int state = 0; state < children.length; state++) {
            if (depth == 1) {
                children[state] = line.number(words.get(state), 0, children.length - 1, "a state");
                continue;
            }
            int child = line.number(words.get(state), 0, earlierDepths.size() - 1, "an earlier node");
            if (earlierDepths.get(child) != depth - 1) {
                throw line.error("a node of depth " + depth + " has children of depth " + (depth - 1) + ", but node "
                        + child + " has depth " + earlierDepths.get(child));
            }
            children[state] = child;
        }
        return children;
    }

    @Override
    public CellRule cells() {
        return CellRule.stepwise(
                StateTiles.first(states),
                order,
                nodes.size() - 1,
                (node, place, tile) -> nodes.get(node)[StateTiles.state(tile)],
                StateTiles::of);
    }
}
