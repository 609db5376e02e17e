package rho.spi;

/**
 * Proposes where a sequence repeats. The engine checks the proposal on states of its own, and reduces it to the
 * smallest period and the earliest start, so a faulty detector cannot cause a wrong answer.
 */
public non-sealed interface CycleDetector extends Detector {
    /**
     * Walks on from step 0 until it can name a lap that lies within the steps that it walked. Any lap will do. The loop
     * needs no other exit: {@link Moment#next} throws when time is up, or when the engine has what it needs.
     */
    Lap find(Moment start);

    /**
     * Tells whether the lap is one of {@linkplain Moment#value values}, not of states: from lap to lap they gain the same,
     * or follow a polynomial of degree 4 at most. Such a lap must have been walked twice for each degree, and what follows
     * from it is only {@linkplain Evidence#OBSERVED observed}. A {@link FormulaDetector} is the simpler way to do this.
     *
     * @implSpec False.
     */
    default boolean watchesValues() {
        return false;
    }
}
