package org.sudokuvalidator.input.records;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.places.Span;

/**
 * A record: a row of a table, or an object.
 *
 * @param end where a field that it lacks is reported
 */
public record FieldSet(Span start, List<Field> fields, Span end) {
  /** The first field with a label, or null. */
  @Nullable Field field(String label) {
    for (Field field : fields) {
      if (field.label().equals(label)) {
        return field;
      }
    }
    return null;
  }
}
