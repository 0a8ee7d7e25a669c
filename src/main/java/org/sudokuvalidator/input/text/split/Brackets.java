package org.sudokuvalidator.input.text.split;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.words.Tokens;

/** Finds the rows in a printed array. */
final class Brackets {
  private static final int MOST_GROUPS = 1000;

  /** As in {@code int[][] grid} or {@code grid[9][9] =}. */
  private static final Pattern SUBSCRIPT = Pattern.compile("\\[\\]|\\[\\d{1,3}\\](?=\\[| {0,9}=)");

  /** What an innermost pair of brackets holds, and where that starts in the text. */
  record Group(String text, int start) {
    int end() {
      return start + text.length();
    }

    Span in(Span line) {
      return line.part(start, end());
    }
  }

  private Brackets() {}

  /** Puts spaces in place of the subscripts of a declaration, which are no cells. */
  static Span withoutSubscripts(Span line) {
    return line.text().indexOf('=') < 0
        ? line
        : line.withText(
            SUBSCRIPT.matcher(line.text()).replaceAll(found -> " ".repeat(found.group().length())));
  }

  /** Finds stray cells in the code around a row's brackets, such as the 7 in {@code [5, 3], 7}. */
  static List<Span> strays(Span code, Alphabet alphabet) {
    List<Span> strays = new ArrayList<>();
    for (Tokens tokens = new Tokens(code.text()); tokens.advance(); ) {
      String token = tokens.text();
      int at = tokens.offset();
      if (alphabet.code(token) != Alphabet.BAD) {
        strays.add(code.part(at, at + token.length()));
      } else if (token.chars().allMatch(c -> Tokens.isDigit((char) c) || alphabet.isCell((char) c))
          || PackedBoards.isBoard(token, alphabet)) {
        IntStream.range(at, at + token.length()).forEach(i -> strays.add(code.part(i, i + 1)));
      }
    }
    return strays;
  }

  static List<Group> groups(String text) {
    List<Group> groups = new ArrayList<>();
    int open = -1;
    for (int at = 0; at < text.length() && groups.size() < MOST_GROUPS; at++) {
      char c = text.charAt(at);
      if (c == '[' || c == '{' || c == '(') {
        open = at;
      } else if (open >= 0 && (c == ']' || c == '}' || c == ')')) {
        groups.add(new Group(text.substring(open + 1, at), open + 1));
        open = -1;
      }
    }
    return groups;
  }

  /** The rows of {@code A = [1 2; 3 4];}. */
  static List<Group> betweenSemicolons(String text) {
    Group all = Objects.requireNonNullElse(longestGroup(text), new Group(text, 0));
    return Pattern.compile("[^;]+")
        .matcher(all.text)
        .results()
        .limit(MOST_GROUPS)
        .map(row -> new Group(row.group(), all.start + row.start()))
        .toList();
  }

  static @Nullable Group longestGroup(String text) {
    return groups(text).stream()
        .max(Comparator.comparingInt(group -> group.text.length()))
        .orElse(null);
  }
}
