package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the rows in a printed array. */
final class Brackets {
  private static final int MOST_GROUPS = 1000;

  /** Compiled on first use, as that takes longer than reading a board. */
  private static final class Subscript {
    /** As in int[][] or grid[9][9] =. */
    static final Pattern PATTERN = Pattern.compile("\\[\\]|\\[\\d{1,3}\\](?=\\[| {0,9}=)");
  }

  private Brackets() {}

  /** Puts spaces in place of the subscripts of a declaration, which are no cells. */
  static String withoutSubscripts(String text) {
    return text.indexOf('=') < 0
        ? text
        : Subscript.PATTERN.matcher(text).replaceAll(found -> " ".repeat(found.group().length()));
  }

  /** The cells in some code outside the brackets: what is no name, operator or comment. */
  static List<Field> strays(String text, int offset, Alphabet alphabet) {
    List<Field> strays = new ArrayList<>();
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      String token = tokens.text();
      int at = offset + tokens.offset();
      if (alphabet.code(token) != Alphabet.BAD) {
        strays.add(new Field(token, at));
      } else if (token.chars().allMatch(c -> Tokens.isDigit((char) c) || alphabet.isCell((char) c))
          || BoardFields.isBoard(token, alphabet)) {
        for (int i = 0; i < token.length(); i++) {
          strays.add(new Field(token.substring(i, i + 1), at + i));
        }
      }
    }
    return strays;
  }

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
