package rho.cli;

/**
 * Where both launchers start. This class alone is compiled for Java 8, so that a Java that is too old for the others
 * can say so.
 */
public final class Launch {
    private static final double JAVA_17_CLASS_VERSION = 61;

    private Launch() {}

    public static void main(String[] args) {
        if (Double.parseDouble(System.getProperty("java.class.version")) < JAVA_17_CLASS_VERSION) {
            System.err.println("rho: this is Java " + System.getProperty("java.version") + " ("
                    + System.getProperty("java.home") + "): install a JDK, 17 or later, or set JAVA_HOME");
            System.exit(2);
        }
        if (System.getProperty("rho.archiver") != null) {
            Runtime.getRuntime().addShutdownHook(new ArchiverStart());
        }
        Main.main(args);
    }
}
