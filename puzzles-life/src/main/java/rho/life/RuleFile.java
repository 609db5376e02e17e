package rho.life;

import java.util.List;
import java.util.Optional;

/** The lines of a rule file. There is always at least one. */
record RuleFile(List<RuleLine> lines) {
    /** The first table or tree. The other sections have colours, icons and prose. */
    Optional<Transitions> transitions() {
        return lines.stream()
                .filter(line -> line.startsWith("@TABLE") || line.startsWith("@TREE"))
                .findFirst()
                .map(heading -> heading.startsWith("@TABLE")
                        ? TableReader.read(heading, under(heading))
                        : RuleTree.read(heading, under(heading)));
    }

    Optional<List<RuleLine>> section(String heading) {
        return lines.stream()
                .filter(line -> line.startsWith(heading))
                .findFirst()
                .map(this::under);
    }

    private List<RuleLine> under(RuleLine heading) {
        return lines.stream()
                .skip(lines.indexOf(heading) + 1)
                .takeWhile(line -> !line.text().startsWith("@") && !line.text().startsWith("```"))
                .filter(line -> !line.text().isEmpty())
                .toList();
    }

    /** Its lines, without comments and empty ones. */
    List<String> text() {
        return lines.stream()
                .map(RuleLine::text)
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
