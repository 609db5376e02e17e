package rho.internal.model;

/** The inside of a {@code Model}: which factory made it, and what that was given. */
public interface ModelRule {
    /** A constant for each factory. */
    enum Kind {
        PLAIN,
        IN_PLACE,
        REPEAT,
        CARRY,
        POPULATION,
        PLANE,
        PARTS
    }

    Kind kind();

    Object rule();
}
