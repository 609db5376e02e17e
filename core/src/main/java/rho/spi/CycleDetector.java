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
}
