package org.sudokuvalidator.input.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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

  private static final int LONGEST_NAMES = 200;

  private final Set<Kind> kinds;
  private final int @Nullable [] regions;
  private final List<Cage> cages;

  /** The last ruleset is kept, since it may be needed millions of times. */
  private volatile @Nullable Made last;

  private record Made(int boxHeight, Ruleset rules) {}

  /**
   * The table of variants: each with its name, another that is also read, and the rules that it
   * adds.
   */
  public enum Kind {
    DIAGONAL("diagonal", "x"),
    WINDOKU("windoku", "hyper"),
    /** Regions take the place of boxes, and each board has its map beside it. */
    JIGSAW("jigsaw"),
    /** The same, but the maps come from a file of their own. */
    REGIONS(""),
    ANTI_KNIGHT("anti-knight"),
    ANTI_KING("anti-king"),
    NON_CONSECUTIVE("non-consecutive"),
    DISJOINT("disjoint", "disjoint-groups");

    private final String name;
    private final String otherName;

    Kind(String name) {
      this(name, "");
    }

    Kind(String name, String otherName) {
      this.name = name;
      this.otherName = otherName;
    }

    private Ruleset addTo(Ruleset rules) {
      return switch (this) {
        case DIAGONAL -> rules.withDiagonals();
        case WINDOKU -> rules.withWindows();
        case JIGSAW, REGIONS -> rules;
        case ANTI_KNIGHT -> rules.withAntiKnight();
        case ANTI_KING -> rules.withAntiKing();
        case NON_CONSECUTIVE -> rules.withNonConsecutive();
        case DISJOINT -> rules.withDisjointGroups();
      };
    }
  }

  /** Each name in small letters alone, before any that it starts with, with its rules. */
  private static final class Names {
    static final Map<String, Variants> ALL = new TreeMap<>(Comparator.<String>reverseOrder());

    static {
      for (String classic : List.of("classic", "standard", "normal", "regular", "sudoku", "and")) {
        ALL.put(classic, NONE);
      }
      for (Kind kind : Kind.values()) {
        ALL.put(kind.name.replace("-", ""), of(kind));
        ALL.put(kind.otherName.replace("-", ""), of(kind));
      }
      ALL.remove("");
    }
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

  /** The names that the help offers. */
  public static List<String> names() {
    List<String> names = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      names.add(kind.name);
    }
    names.remove("");
    return names;
  }

  /**
   * The variants in a text such as {@code Anti Knight} or {@code jigsaw,x}. Null unless it is all
   * names, as {@code X-Sums} is not.
   */
  public static @Nullable Variants named(String text) {
    String rest = text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    Variants all = rest.isEmpty() || rest.length() > LONGEST_NAMES ? null : NONE;
    while (all != null && !rest.isEmpty()) {
      Map.Entry<String, Variants> first = nameAtStartOf(rest);
      all = first == null ? null : all.plus(first.getValue());
      rest = first == null ? rest : rest.substring(first.getKey().length());
    }
    return all;
  }

  private static Map.@Nullable Entry<String, Variants> nameAtStartOf(String text) {
    return Names.ALL.entrySet().stream()
        .filter(name -> text.startsWith(name.getKey()))
        .findFirst()
        .orElse(null);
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
    for (Kind kind : Kind.values()) {
      rules = has(kind) ? kind.addTo(rules) : rules;
    }
    rules = cages.isEmpty() ? rules : rules.withCages(cages);
    last = new Made(shape.boxHeight(), rules);
    return rules;
  }
}
