package rho.viewer.image;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The 256 colours that a GIF can hold, as 0xRRGGBB, in an order that keeps the first few far apart. After the background
 * come Okabe and Ito's hues, with grey for their black, which readers with any common colour blindness can tell apart.
 * Then comes white, and each further colour is the one that looks least like all before it.
 */
final class Colours {
    static final int COUNT = 256;
    static final int BACKGROUND = 0;
    static final int FIRST_HUE = 1;
    static final int HUES = 8;
    static final int WHITE = FIRST_HUE + HUES;

    private static final int[] FIRST = {
        0x12161D, 0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0xD55E00, 0xCC79A7, 0x0072B2, 0xBBBBBB, 0xFFFFFF
    };

    /** A cell of one pixel that is less light than this is lost on the background. */
    private static final double DARKEST = 32;

    private static final int[] ALL = spread();

    private Colours() {}

    static int rgb(int index) {
        return ALL[index];
    }

    static int[] all() {
        return ALL.clone();
    }

    private static int[] spread() {
        Look[] candidates = IntStream.range(0, 0x1000)
                .mapToObj(hex -> Look.of((hex >> 8) * 0x110000 + (hex >> 4 & 0xF) * 0x1100 + (hex & 0xF) * 0x11))
                .filter(look -> look.lightness() >= DARKEST)
                .toArray(Look[]::new);
        double[] toNearestChosen = new double[candidates.length];
        Arrays.fill(toNearestChosen, Double.MAX_VALUE);
        int[] colours = new int[COUNT];
        int farthest = 0;
        for (int index = 0; index < COUNT; index++) {
            Look chosen = index < FIRST.length ? Look.of(FIRST[index]) : candidates[farthest];
            colours[index] = chosen.rgb();
            farthest = 0;
            for (int i = 0; i < candidates.length; i++) {
                toNearestChosen[i] = Math.min(toNearestChosen[i], candidates[i].squaredDistance(chosen));
                farthest = toNearestChosen[i] > toNearestChosen[farthest] ? i : farthest;
            }
        }
        return colours;
    }

    /** A colour as a point, such that colours that look alike lie close. Strict maths gives every machine the same. */
    private record Look(int rgb, double lightness, double a, double b) {
        /** CIELAB, but vivid colours are drawn together, as in DIN99: they look more alike than CIELAB has it. */
        static Look of(int rgb) {
            double red = linear(rgb >> 16);
            double green = linear(rgb >> 8 & 0xFF);
            double blue = linear(rgb & 0xFF);
            double x = perceived(0.4339 * red + 0.3762 * green + 0.1899 * blue);
            double y = perceived(0.2126 * red + 0.7152 * green + 0.0722 * blue);
            double z = perceived(0.0177 * red + 0.1095 * green + 0.8728 * blue);
            double a = 500 * (x - y);
            double b = 200 * (y - z);
            double vividness = 0.045 * StrictMath.hypot(a, b);
            double shrink = vividness == 0 ? 1 : StrictMath.log1p(vividness) / vividness;
            return new Look(rgb, 116 * y - 16, a * shrink, b * shrink);
        }

        private static double perceived(double light) {
            return light > 0.008856 ? StrictMath.cbrt(light) : 7.787 * light + 16 / 116.0;
        }

        private static double linear(int channel) {
            return channel <= 10 ? channel / 255.0 / 12.92 : StrictMath.pow((channel / 255.0 + 0.055) / 1.055, 2.4);
        }

        double squaredDistance(Look other) {
            double dl = lightness - other.lightness;
            double da = a - other.a;
            double db = b - other.b;
            return dl * dl + da * da + db * db;
        }
    }
}
