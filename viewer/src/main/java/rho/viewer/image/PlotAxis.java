package rho.viewer.image;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One axis of a plot, with its ticks at round numbers. */
record PlotAxis(String title, Scale scale, List<Tick> ticks) {
    private static final BigInteger MOST_GAPS = BigInteger.valueOf(8);

    /** The place runs from 0 to 1. */
    record Tick(double place, String label) {}

    /** The scale counts in units of the last of so many decimal places. */
    static PlotAxis of(String name, Scale scale, int decimals) {
        if (scale.logarithmic()) {
            return new PlotAxis(name + ", on a log scale", scale, powersOfTen(scale, decimals));
        }
        Optional<List<Tick>> fromZero = ticks(scale, BigInteger.ZERO, decimals, "");
        if (fromZero.isPresent()) {
            return new PlotAxis(name, scale, fromZero.get());
        }
        // The numbers are long, and differ only in their last digits.
        String least = ShortNumbers.brief(new BigDecimal(scale.least(), decimals));
        return new PlotAxis(
                name + ", counted from " + least,
                scale,
                ticks(scale, scale.least(), decimals, "+").orElseThrow());
    }

    /** From 0 to 1. If all numbers are the same, they lie in the middle. */
    double place(BigInteger number) {
        return place(scale, number);
    }

    private static double place(Scale scale, BigInteger number) {
        return scale.least().equals(scale.most()) ? 0.5 : scale.place(number);
    }

    /** Ticks at round distances from a base, unless a label would be too long. */
    private static Optional<List<Tick>> ticks(Scale scale, BigInteger base, int decimals, String sign) {
        List<Tick> ticks = new ArrayList<>();
        for (BigInteger distance :
                roundNumbers(scale.least().subtract(base), scale.most().subtract(base))) {
            Optional<String> label = ShortNumbers.label(new BigDecimal(distance, decimals));
            if (label.isEmpty()) {
                return Optional.empty();
            }
            ticks.add(new Tick(place(scale, base.add(distance)), sign + label.get()));
        }
        return Optional.of(ticks);
    }

    private static List<Tick> powersOfTen(Scale scale, int decimals) {
        BigInteger lowest = BigInteger.valueOf((long) Math.ceil(Scale.log10(scale.least())) - decimals);
        BigInteger highest = BigInteger.valueOf((long) Math.floor(Scale.log10(scale.most())) - decimals);
        return roundNumbers(lowest, highest).stream()
                .map(BigInteger::intValueExact)
                .map(power -> new Tick(
                        scale.placeOfPower(power + decimals),
                        ShortNumbers.brief(BigDecimal.ONE.scaleByPowerOfTen(power))))
                .toList();
    }

    /** The multiples of 1, 2 or 5 times a power of ten that lie in a range. */
    private static List<BigInteger> roundNumbers(BigInteger least, BigInteger most) {
        BigInteger span = most.subtract(least);
        BigInteger power = BigInteger.TEN.pow(Math.max(0, new BigDecimal(span).precision() - 2));
        BigInteger gap = List.of(1, 2, 5, 10, 20).stream()
                .map(factor -> power.multiply(BigInteger.valueOf(factor)))
                .filter(round -> round.multiply(MOST_GAPS).compareTo(span) >= 0)
                .findFirst()
                .orElseThrow();
        List<BigInteger> numbers = new ArrayList<>();
        for (BigInteger n = least.add(least.negate().mod(gap)); n.compareTo(most) <= 0; n = n.add(gap)) {
            numbers.add(n);
        }
        return numbers;
    }
}
