package org.sudokuvalidator.input.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.words.Vocabulary;

/** Reads the fields in which a record brings its own rules. */
public final class OwnRules {
  private OwnRules() {}

  /**
   * The rules in a field, or null if it is in no form that we know.
   *
   * @param name the field's name; any but {@code cages} and {@code variant} means a region map
   */
  public static @Nullable Variants read(String name, Span field, int size) throws FileFault {
    if (name.equalsIgnoreCase("cages")) {
      return Cages.areIn(field) ? Cages.read(field, size) : null;
    }
    if (name.equalsIgnoreCase("variant")) {
      return Vocabulary.words(field.text()).stream()
          .map(Variants::named)
          .filter(Objects::nonNull)
          .reduce(Variants::plus)
          .orElse(null);
    }
    List<String> labels = RegionMaps.labelsIn(field, size);
    // Lists of the cells in each region have far more than N labels, and are no map.
    boolean likeMap =
        labels.size() * 2 > size * size
            && labels.size() < 2 * size * size
            && new HashSet<>(labels).size() < 2 * size;
    return likeMap ? RegionMaps.of(labels, field, size) : null;
  }

  /** Whether a field of variants names one that is not known, as in {@code diagonal, thermo}. */
  public static boolean hasUnknownVariant(String name, Span field) {
    return name.equalsIgnoreCase("variant")
        && Vocabulary.words(field.text()).stream()
            .anyMatch(word -> Variants.named(word) == null && !word.equals("sudoku"));
  }
}
