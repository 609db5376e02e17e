package rho.spi;

import java.nio.file.Path;

/** The parameters of one run. Only rho implements this, and it may gain methods. */
public interface Settings {
    /** Returns what a declared parameter was set to, or its default. */
    <T> T get(Param<T> param);

    /** Returns the text of the file that a parameter names, decoded and tidied like any other input. */
    Input read(Path file);
}
