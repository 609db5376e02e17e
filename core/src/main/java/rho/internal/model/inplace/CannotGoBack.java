package rho.internal.model.inplace;

/** A state from a second parse would not suit the fields of the first, and there is no copy to start from. */
public final class CannotGoBack extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CannotGoBack(String sharedType) {
        super("this needs to go back to an earlier step, but the state shares a " + sharedType
                + " with the puzzle's fields, so a second parse cannot make it: give Model.inPlace a copy function");
    }
}
