package org.sudokuvalidator.input.trees;

import java.util.Set;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.records.Value;

/**
 * The files of f-puzzles and SudokuPad. They may have any rules, and their solution alone would
 * look valid.
 */
final class Setters {
  private static final Set<String> OF_SUDOKUPAD = Set.of("regions", "cages", "lines", "metadata");

  private Setters() {}

  /**
   * Both write each cell as an object: f-puzzles in a {@code grid} beside its {@code size}, and
   * SudokuPad in {@code cells}.
   */
  static boolean wrote(Value value) {
    for (Value child : value.children()) {
      boolean ofFpuzzles = child.key().equals("grid");
      if ((ofFpuzzles || child.key().equals("cells")) && isRowsOfObjects(child)) {
        return value.children().stream()
            .map(Value::key)
            .anyMatch(key -> ofFpuzzles ? key.equals("size") : OF_SUDOKUPAD.contains(key));
      }
    }
    return false;
  }

  private static boolean isRowsOfObjects(Value rows) {
    return rows.children().stream()
        .anyMatch(
            row ->
                row.type() == Value.Type.LIST
                    && row.children().stream().anyMatch(cell -> cell.type() == Value.Type.OBJECT));
  }

  /** Refuses such a file, or a record that holds one. */
  static void refuse(Value value) throws FileFault {
    boolean found = wrote(value);
    for (int index = 0; !found && index < value.children().size(); index++) {
      found = wrote(value.children().get(index));
    }
    if (found) {
      throw new FileFault(
          new Fault(
              Fault.Kind.BAD_RULES,
              value.text().place(),
              "this is a puzzle of f-puzzles or SudokuPad, whose rules are not checked here; write out its grid, and name its rules with --variant, --regions and --cages"));
    }
  }
}
