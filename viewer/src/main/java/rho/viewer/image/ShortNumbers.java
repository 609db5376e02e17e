package rho.viewer.image;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;

/** Writes numbers of any size in little room. */
final class ShortNumbers {
    private static final int LONGEST_PLAIN = 7;
    private static final int LONGEST_LABEL = 13;
    private static final int LONGEST_UNCUT = 24;

    private ShortNumbers() {}

    /** The exact number, as {@code 2500} or {@code 2.5e30}, if it is short enough to stand at a tick. */
    static Optional<String> label(BigDecimal number) {
        if (number.signum() == 0) {
            return Optional.of("0");
        }
        String sign = number.signum() < 0 ? "-" : "";
        String digits = number.unscaledValue().abs().toString();
        int exponent = digits.length() - 1 - number.scale();
        int end = digits.length();
        while (digits.charAt(end - 1) == '0') {
            end--;
        }
        if (end > LONGEST_LABEL) {
            return Optional.empty();
        }
        String scientific = sign + digits.charAt(0) + (end > 1 ? "." + digits.substring(1, end) : "") + "e" + exponent;
        String plain = Math.abs(exponent) > LONGEST_LABEL ? scientific : new BigDecimal(scientific).toPlainString();
        String text =
                plain.length() <= Math.max(LONGEST_PLAIN + sign.length(), scientific.length()) ? plain : scientific;
        return Optional.of(text).filter(label -> label.length() <= LONGEST_LABEL);
    }

    /** The exact number, or if that is too long, its two ends and its length. */
    static String brief(BigDecimal number) {
        return label(number).orElseGet(() -> {
            String text = number.toPlainString();
            return text.length() <= LONGEST_UNCUT
                    ? text
                    : text.substring(0, 6) + "..." + text.substring(text.length() - 6) + " (" + number.precision()
                            + " digits)";
        });
    }

    static String brief(BigInteger number) {
        return brief(new BigDecimal(number));
    }
}
