package rho.internal.cells;

/** The smallest squares, which hold cells. A leaf's id is negative, which tells it from a node's. */
abstract class Leaves extends Pool {
    /** Steps the middle of a node whose quarters are leaves. */
    interface Stepper {
        /** The middle leaf after some steps, which are at most half a leaf's side. */
        int middleAfter(int node, int steps);
    }

    final Nodes nodes;

    /** A square of level n has a side of 2^n cells. */
    final int level;

    Leaves(Nodes nodes, int level) {
        this.nodes = nodes;
        this.level = level;
    }

    /** The more it costs to step a cell, the smaller the leaves. */
    static Leaves suiting(RuleMemo table, Nodes nodes) {
        if (table.palette().size() == 2) {
            return new BitLeaves(nodes, 1);
        }
        return new ByteLeaves(nodes, table instanceof FullTable ? 3 : 2);
    }

    /** The leaf that holds only one code. */
    abstract int filled(int code);

    /** The leaf in the middle of a node whose quarters are leaves. */
    abstract int middle(int node);

    abstract Stepper stepper(RuleMemo table);

    /** The square of 16 x 16 cells that has some rows, as {@link BitLeaves} has them. */
    abstract int ofRows(char[] rows);

    /** Writes the rows of such a square. */
    abstract void toRows(int square, char[] rows);
}
