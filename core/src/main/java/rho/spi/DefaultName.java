package rho.spi;

/** Names a plugin after its class. */
final class DefaultName {
    private DefaultName() {}

    static String of(Class<?> type) {
        String name = type.isAnonymousClass() || type.isHidden() ? "Anonymous" : type.getSimpleName();
        StringBuilder kebab = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (i > 0 && startsWord(name, i)) {
                kebab.append('-');
            }
            kebab.append(Character.toLowerCase(name.charAt(i)));
        }
        return kebab.toString();
    }

    /** A capital starts a word unless it continues an acronym. */
    private static boolean startsWord(String name, int i) {
        boolean lowerFollows = i + 1 < name.length() && Character.isLowerCase(name.charAt(i + 1));
        return Character.isUpperCase(name.charAt(i)) && (lowerFollows || !Character.isUpperCase(name.charAt(i - 1)));
    }
}
