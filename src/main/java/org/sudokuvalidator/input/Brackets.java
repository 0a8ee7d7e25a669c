package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the rows in a printed array. */
final class Brackets {
  private static final int MOST_GROUPS = 1000;

  private Brackets() {}

  /** What each innermost pair of brackets holds. */
  static List<Field> groups(String text) {
    List<Field> groups = new ArrayList<>();
    int open = -1;
    for (int at = 0; at < text.length() && groups.size() < MOST_GROUPS; at++) {
      char c = text.charAt(at);
      if (c == '[' || c == '{' || c == '(') {
        open = at;
      } else if (open >= 0 && (c == ']' || c == '}' || c == ')')) {
        groups.add(new Field(text.substring(open + 1, at), open + 1));
        open = -1;
      }
    }
    return groups;
  }

  static @Nullable Field longestGroup(String text) {
    Field longest = null;
    for (Field group : groups(text)) {
      if (longest == null || group.text().length() > longest.text().length()) {
        longest = group;
      }
    }
    return longest;
  }
}
