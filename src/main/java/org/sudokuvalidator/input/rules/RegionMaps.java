package org.sudokuvalidator.input.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/** Reads region maps, which are written like boards, in any N labels. */
public final class RegionMaps {
  private static final Pattern ROW_BREAK = Pattern.compile("\\R|\\\\n|/");
  private static final Pattern KEY = Pattern.compile("\"\\w++\"\\s*+:");

  private RegionMaps() {}

  /** The labels on a line: its words if they make a row or a map, or else its characters. */
  public static List<String> labelsOn(String line, int size) {
    List<String> words = Tokens.of(KEY.matcher(line).replaceAll(" "));
    return words.size() == size || words.size() == size * size
        ? words
        : String.join("", words).codePoints().mapToObj(Character::toString).toList();
  }

  /** The labels of a field that holds a whole map, in any layout. */
  public static List<String> labelsIn(Span field, int size) {
    return field.split(ROW_BREAK).stream()
        .map(Span::text)
        .filter(line -> !isRule(line))
        .flatMap(line -> labelsOn(line, size).stream())
        .toList();
  }

  private static boolean isRule(String line) {
    return line.chars().noneMatch(Character::isLetterOrDigit) && line.matches(".*[-=─━═]{3}.*");
  }

  private static boolean isDecoration(String line) {
    return line.startsWith("#") || line.startsWith("//") || isRule(line);
  }

  /**
   * Whether a line is a title such as {@code Map 2} or {@code Regions:}. {@code aaabbbccc} is a
   * row.
   */
  private static boolean isTitle(String line) {
    return Tokens.hasWord(line) && (line.contains(" ") || line.matches("\\p{Lu}\\p{Ll}+:?"));
  }

  /** The side of the maps in a file, as its widest line shows: that is a row, or a whole map. */
  public static int sideShownBy(List<Span> lines, int otherwise) {
    int width = 0;
    for (Span line : lines) {
      int words = Tokens.of(line.text()).size();
      width = Math.max(width, words >= Shape.SMALLEST_SIDE ? words : line.text().strip().length());
    }
    int side = width > Shape.LARGEST_SIDE ? (int) Math.sqrt(width) : width;
    return Shape.isSide(side) ? side : otherwise;
  }

  /** The maps on the lines of a file. Comments, rules and titles between maps are allowed. */
  public static List<Variants> read(List<Span> lines, int size) throws FileFault {
    List<Variants> maps = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    Span start = null;
    for (Span line : lines) {
      String text = line.text().strip();
      List<String> own = isDecoration(text) ? List.of() : labelsOn(text, size);
      boolean fits = own.size() == size || (own.size() == size * size && labels.isEmpty());
      boolean title = labels.isEmpty() && isTitle(text);
      if (!fits && !own.isEmpty() && !title) {
        throw wrongRow(line, own.size(), size, maps.size() + labels.size() == 0);
      }
      start = labels.isEmpty() ? line : start;
      labels.addAll(fits ? own : List.of());
      if (labels.size() >= size * size) {
        maps.add(of(labels, Objects.requireNonNull(start), size));
        labels.clear();
      }
    }
    if (maps.isEmpty() || !labels.isEmpty()) {
      throw new FileFault(
          new Fault(
              Fault.Kind.BAD_RULES,
              start == null ? null : start.place(),
              "a region map needs " + size + " rows of " + size + " labels; add what is missing"));
    }
    return maps;
  }

  private static FileFault wrongRow(Span line, int labels, int size, boolean isFirst) {
    Fault fault =
        badRules(line, "this row of the region map " + Phrase.hasWrongCount(labels, "label", size))
            .fault();
    return new FileFault(
        isFirst ? fault.advising(", or pass --size for boards of another size") : fault);
  }

  /** The rules of one map, which starts at a span. */
  public static Variants of(List<String> labels, Span start, int size) throws FileFault {
    int[] numbers = numbered(labels);
    try {
      Ruleset.jigsaw(size, numbers);
    } catch (IllegalArgumentException e) {
      throw badRules(start, String.valueOf(e.getMessage()));
    }
    return Variants.ofRegions(numbers);
  }

  /** The rules of labels that are known to be a map. */
  public static Variants rulesOf(List<String> map) {
    return Variants.ofRegions(numbered(map));
  }

  static FileFault badRules(Span at, String message) {
    return new FileFault(new Fault(Fault.Kind.BAD_RULES, at.place(), message));
  }

  private static int[] numbered(List<String> labels) {
    Map<String, Integer> numbers = new HashMap<>();
    return labels.stream()
        .mapToInt(label -> numbers.computeIfAbsent(label, unused -> numbers.size()))
        .toArray();
  }

  /** Whether labels are surely a map and no board: each is on N cells that form one patch. */
  public static boolean isMap(List<String> labels, int size) {
    return labels.size() == size * size && isMap(numbered(labels), size);
  }

  /** Whether a grid that was read as a board is really a region map. */
  public static boolean isMap(Grid grid) {
    int corner = grid.valueAt(new Cell(0, 0));
    return grid.filledCells() >= grid.size() * (grid.size() - 1)
        && (corner == grid.valueAt(new Cell(0, 1)) || corner == grid.valueAt(new Cell(1, 0)))
        && isMap(Arrays.stream(grid.toArray()).flatMapToInt(Arrays::stream).toArray(), grid.size());
  }

  private static boolean isMap(int[] labels, int size) {
    boolean[] seen = new boolean[labels.length];
    return Arrays.stream(labels).distinct().count() == size
        && IntStream.range(0, labels.length)
            .allMatch(cell -> seen[cell] || patch(cell, labels[cell], labels, size, seen) == size);
  }

  /** Flood-fills the cells with one label from a starting cell, and counts them. */
  private static int patch(int cell, int label, int[] labels, int size, boolean[] seen) {
    if (cell < 0 || cell >= labels.length || seen[cell] || labels[cell] != label) {
      return 0;
    }
    seen[cell] = true;
    return 1
        + IntStream.of(
                cell - size,
                cell + size,
                cell % size > 0 ? cell - 1 : -1,
                (cell + 1) % size > 0 ? cell + 1 : -1)
            .map(next -> patch(next, label, labels, size, seen))
            .sum();
  }
}
