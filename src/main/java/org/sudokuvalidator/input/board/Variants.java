package org.sudokuvalidator.input.board;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cage;
import org.sudokuvalidator.core.Ruleset;

/** The rules beyond the classic ones that the user or a record asks for, whatever the size. */
public final class Variants {
  /** The classic rules. */
  public static final Variants NONE = new Variants(Set.of(), null, List.of());

  private final Set<Kind> kinds;
  private final int @Nullable [] regions;
  private final List<Cage> cages;

  /** The last ruleset is kept, since it may be needed millions of times. */
  private volatile @Nullable Made last;

  private record Made(int boxHeight, Ruleset rules) {}

  /** A variant that has a name. */
  public enum Kind {
    DIAGONAL,
    WINDOKU,
    /** Regions take the place of boxes, and each board has its map beside it. */
    JIGSAW,
    /** The same, but the maps come from a file of their own. */
    REGIONS
  }

  private Variants(Set<Kind> kinds, int @Nullable [] regions, List<Cage> cages) {
    this.kinds = kinds;
    this.regions = regions;
    this.cages = cages;
  }

  public static Variants of(Kind kind) {
    return new Variants(Set.of(kind), null, List.of());
  }

  /** Jigsaw rules, given the region of each cell in reading order. */
  public static Variants ofRegions(int[] labels) {
    return new Variants(Set.of(), labels, List.of());
  }

  public static Variants ofCages(List<Cage> cages) {
    return new Variants(Set.of(), null, cages);
  }

  /** The variant with a name such as {@code diagonal}, or null if the name is unknown. */
  public static @Nullable Variants named(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "classic", "standard", "normal", "regular" -> NONE;
      case "diagonal", "x" -> of(Kind.DIAGONAL);
      case "windoku", "hyper" -> of(Kind.WINDOKU);
      case "jigsaw" -> of(Kind.JIGSAW);
      default -> null;
    };
  }

  /** Combines two sets of rules. If both have a region map, the argument's is used. */
  public Variants plus(Variants other) {
    if (other.isClassic() || isClassic()) {
      return other.isClassic() ? this : other;
    }
    return new Variants(
        Stream.concat(kinds.stream(), other.kinds.stream()).collect(Collectors.toSet()),
        other.regions == null ? regions : other.regions,
        Stream.concat(cages.stream(), other.cages.stream()).distinct().toList());
  }

  /** A text that is the same for the same rules, however they were written, and for no others. */
  public String describe() {
    return kinds.stream()
            .filter(kind -> kind != Kind.JIGSAW && kind != Kind.REGIONS)
            .sorted()
            .toList()
        + Arrays.toString(regions)
        + cages.stream().map(cage -> cage.sum() + " " + cage.cells()).sorted().toList();
  }

  public boolean isClassic() {
    return kinds.isEmpty() && regions == null && cages.isEmpty();
  }

  public boolean has(Kind kind) {
    return kinds.contains(kind);
  }

  /** Whether boards have no boxes, so that any size will do. */
  public boolean isJigsaw() {
    return has(Kind.JIGSAW) || has(Kind.REGIONS) || regions != null;
  }

  public boolean hasMapBeside() {
    return has(Kind.JIGSAW) && !has(Kind.REGIONS);
  }

  public boolean lacksMap() {
    return isJigsaw() && regions == null;
  }

  /**
   * The rules for boards of one shape. A jigsaw that lacks its map has rows and columns alone.
   *
   * @throws IllegalArgumentException with a message for the user, if they do not fit it
   */
  public Ruleset rulesetFor(Shape shape) {
    int size = shape.alphabet().size();
    Made known = last;
    if (known != null && known.boxHeight == shape.boxHeight() && known.rules.size() == size) {
      return known.rules;
    }
    Ruleset rules =
        !isJigsaw()
            ? Ruleset.classic(shape.boxHeight(), shape.boxWidth())
            : Ruleset.jigsaw(
                size,
                regions != null
                    ? regions
                    : IntStream.range(0, size * size).map(cell -> cell / size).toArray());
    rules = has(Kind.DIAGONAL) ? rules.withDiagonals() : rules;
    rules = has(Kind.WINDOKU) ? rules.withWindows() : rules;
    rules = cages.isEmpty() ? rules : rules.withCages(cages);
    last = new Made(shape.boxHeight(), rules);
    return rules;
  }
}
