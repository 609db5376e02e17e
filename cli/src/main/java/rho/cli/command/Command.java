package rho.cli.command;

import rho.cli.report.Status;

/** One thing that {@code rho} can be told to do. Each run gets a new instance. {@link Commands} lists them. */
public interface Command {
    /** Does the work, under the timeout. */
    Status run();

    /** Is called on another thread after {@link #run} has returned, thrown or been given up on. */
    default void finish() {}
}
