package rho.internal.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;

class PluginSourceTest {
    private static final String PUZZLE = """
            class Up implements rho.spi.Puzzle<Long> {
                public Long parse(rho.spi.Input input) { return 0L; }
                public Long step(Long n) { return n + 1; }
            }
            """;

    @TempDir
    Path folder;

    private PluginFile.Contents contents(String source) throws IOException {
        return PluginFile.of(Files.writeString(folder.resolve("Outer.java"), source), List.of())
                .contents();
    }

    @Test
    void anInnerClassIsToldToBeStatic() throws IOException {
        assertThat(contents("class Outer { " + PUZZLE + " }").failures().get(0))
                .hasMessageContaining("declare Up as a static class");
        assertThat(contents("class Outer { static " + PUZZLE + " }").classes()).hasSize(1);
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void soIsTheClassOfACompactSourceFile() throws IOException {
        assertThat(contents(PUZZLE + "void main() {}").failures().get(0))
                .hasMessageContaining("declare Up as a static class");
        assertThat(contents("static " + PUZZLE + "void main() {}").classes()).hasSize(1);
    }
}
