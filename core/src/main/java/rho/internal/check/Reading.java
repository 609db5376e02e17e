package rho.internal.check;

import rho.internal.model.PlainSteps;

/** What a result takes from a state. */
public enum Reading {
    STATE,
    VALUE,
    FRAME;

    /** What must agree between two states, beside the states themselves. */
    public <S> Object of(PlainSteps<S> plain, S state) {
        return switch (this) {
            case STATE -> this;
            case VALUE -> plain.valueOrFailure(state);
            case FRAME -> plain.frame().apply(state);
        };
    }
}
