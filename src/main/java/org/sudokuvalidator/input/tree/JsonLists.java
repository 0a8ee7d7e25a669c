package org.sudokuvalidator.input.tree;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.table.Value;

/**
 * Tells a JSON document that starts with a bracket from a printed array. Bare rows of numbers, and
 * lines of puzzles with their answers, are left to the text readers, which forgive more.
 */
final class JsonLists {
  private static final int LONGEST_CELL = 3;
  private static final int LONGEST_ROW = 40;

  private int depth;
  private int deepest;
  private int roots;
  private int scalars;
  private int lists;
  private boolean object;
  private final List<String> strings = new ArrayList<>();

  private JsonLists() {}

  static boolean isDocument(String head, boolean isWhole) throws IOException {
    JsonLists shape = new JsonLists();
    TreeParser parser = new JsonTree(new StringReader(head));
    try {
      for (Value value = parser.next(); value != null || shape.depth > 0; value = parser.next()) {
        shape.add(value);
      }
    } catch (FileFault e) {
      // Only the end of a head that is cut off may fail to parse.
      if (!shape.object && (isWhole || e.fault().line() < head.lines().count())) {
        return shape.deepest >= TreeParser.DEEPEST;
      }
    }
    return shape.object || (shape.roots == 1 && shape.isDocument(head.lines().count()));
  }

  private void add(@Nullable Value value) {
    if (value == null) {
      depth--;
      return;
    }
    roots += depth == 0 ? 1 : 0;
    object |= value.type() == Value.Type.OBJECT && deepest > 0;
    depth += value.isScalar() ? 0 : 1;
    lists += value.isScalar() ? 0 : 1;
    scalars += value.isScalar() ? 1 : 0;
    deepest = Math.max(deepest, depth);
    if (value.type() == Value.Type.STRING && value.text().text().length() > LONGEST_CELL) {
      strings.add(value.text().text());
    }
  }

  private boolean isDocument(long lines) {
    if (deepest == 2 && strings.stream().anyMatch(string -> string.length() > LONGEST_ROW)) {
      return lines >= scalars || (lines == 1 && lists > 2);
    }
    boolean pair =
        lines == 1 && strings.size() == 2 && hasBlank(strings.get(0)) && !hasBlank(strings.get(1));
    return deepest > 2 || (scalars > 0 && lines >= scalars) || (!strings.isEmpty() && !pair);
  }

  private static boolean hasBlank(String board) {
    return board.contains(".") || board.contains("0");
  }
}
