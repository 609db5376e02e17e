package rho.cli;

/** One thing that {@code rho} can be told to do. */
interface Command {
    /** Does the work, under the timeout, and returns the exit status. */
    int run();

    /** Is called on another thread after {@link #run} has returned, thrown or been given up on. */
    default void finish() {}
}
