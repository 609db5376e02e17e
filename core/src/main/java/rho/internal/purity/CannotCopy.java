package rho.internal.purity;

import org.jspecify.annotations.Nullable;

/** Something in a state can be neither copied nor put back. Where a run has another way, it catches this. */
public final class CannotCopy extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CannotCopy(Object object, @Nullable Throwable cause) {
        super(
                "this needs a copy of the state, and rho cannot make one of its "
                        + object.getClass().getTypeName() + ": "
                        + (ClassLayout.isOfJdk(object.getClass()) && !Access.mayOpen()
                                ? "start Java with --add-opens java.base/java.lang=ALL-UNNAMED"
                                : "keep what it holds in arrays, the JDK's collections or a plain class"),
                cause);
    }
}
