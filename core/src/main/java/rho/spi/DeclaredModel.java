package rho.spi;

import java.util.function.UnaryOperator;
import rho.internal.model.ModelRule;

/** The one {@link Model}: a plain step, which says what the model means, and the rule that its shortcut needs. */
record DeclaredModel<S>(ModelRule.Kind kind, Object rule, UnaryOperator<S> plainStep) implements Model<S>, ModelRule {
    @Override
    public S step(S state) {
        return plainStep.apply(state);
    }
}
