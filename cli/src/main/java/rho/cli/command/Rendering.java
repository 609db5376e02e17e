package rho.cli.command;

import java.math.BigInteger;
import java.util.List;
import rho.engine.Simulation;
import rho.viewer.image.Destination;

/** One kind of file that {@code rho render} writes. */
interface Rendering {
    /** Refuses options that do not suit this kind of file, and more steps than it holds. */
    List<BigInteger> accept(SpacedSteps steps);

    /** Refuses a puzzle that does not suit this kind of file, before the end of its run is sought. */
    default void accept(Simulation simulation) {}

    /** Writes the file, and returns a few words on what it holds. */
    String write(Simulation simulation, List<BigInteger> steps, Destination file);
}
