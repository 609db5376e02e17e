package rho.engine;

import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import rho.internal.load.PluginClass;
import rho.internal.load.PluginFile;
import rho.spi.InputException;
import rho.spi.PluginException;

/** Picks the plugin that the path of a source file or a jar stands for. Where that would be a guess, it refuses. */
final class SourceChoice {
    private SourceChoice() {}

    /** Takes the class that is named like the file, or else the public one, of those that fit what is wanted. */
    static Plugin load(PluginFile file, String wanted, Predicate<PluginClass> fits) {
        Path path = file.path();
        if (!Files.isRegularFile(path)) {
            throw new InputException(path + ": no such file");
        }

        if (!file.contents().failures().isEmpty()) {
            throw inFile(path, file.contents().failures().get(0));
        }
        List<PluginClass> all = file.contents().classes();
        List<PluginClass> choice = all.stream().filter(fits).toList();
        if (choice.isEmpty()) {
            throw new InputException(
                    path + " holds a " + Plugin.kindOf(all.get(0).type()) + ", not a " + wanted);
        }
        choice = prefer(choice, plugin -> file.isNamedLike(plugin.type().getSimpleName()));
        choice = prefer(choice, PluginClass::isPuzzle);
        choice = prefer(choice, plugin -> isPublic(plugin) && plugin.type().getEnclosingClass() == null);
        choice = prefer(choice, SourceChoice::isPublic);
        if (choice.size() > 1) {
            String names =
                    choice.stream().map(plugin -> plugin.type().getSimpleName()).collect(Collectors.joining(" and "));
            throw new InputException(
                    path + " holds more than one " + wanted + ", " + names + ": " + file.howToChoose());
        }
        try {
            return new Plugin(choice.get(0).load());
        } catch (PluginException e) {
            throw inFile(path, e);
        }
    }

    private static List<PluginClass> prefer(List<PluginClass> choice, Predicate<PluginClass> better) {
        List<PluginClass> best = choice.stream().filter(better).toList();
        return best.isEmpty() ? choice : best;
    }

    private static boolean isPublic(PluginClass plugin) {
        return Modifier.isPublic(plugin.type().getModifiers());
    }

    static PluginException inFile(Path path, PluginException failure) {
        return new PluginException(path.toString(), String.valueOf(failure.getMessage()), failure);
    }
}
