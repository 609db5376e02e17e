package rho.cli;

import com.google.inject.Inject;
import rho.engine.Simulation;
import rho.spi.Cycle;

/** {@code rho cycle}: the loop that a run ends in. Its answer is the period, and its frame the loop's first. */
final class CycleCommand implements Command {
    private final Options options;
    private final Setups setups;
    private final Demands demands;
    private final Output output;

    @Inject
    CycleCommand(Options options, Setups setups, Demands demands, Output output) {
        this.options = options;
        this.setups = setups;
        this.demands = demands;
        this.output = output;
    }

    @Override
    public int run() {
        Simulation simulation = setups.start();
        Cycle cycle = simulation.cycle();
        demands.accept(cycle.period().toString(), cycle.evidence());
        String frame = options.has(Flag.FRAME) ? simulation.frame(cycle.start()).toString() : "";
        boolean drifts = cycle.gain().signum() != 0;
        if (options.has(Flag.JSON)) {
            output.json()
                    .add(json -> {
                        json.writeStringField("puzzle", simulation.name());
                        json.writeStringField("start", cycle.start().toString());
                        json.writeStringField("period", cycle.period().toString());
                        if (drifts) {
                            json.writeStringField("gain", cycle.gain().toString());
                        }
                        json.writeStringField("evidence", cycle.evidence().toString());
                        if (options.has(Flag.FRAME)) {
                            json.writeStringField("frame", frame);
                        }
                    })
                    .close();
        } else {
            output.line("start: " + cycle.start() + "\nperiod: " + cycle.period()
                    + (drifts ? "\ngain: " + cycle.gain() : "") + (frame.isEmpty() ? "" : "\n" + frame));
            output.aside("(" + cycle.evidence() + ")");
        }
        return demands.status();
    }
}
