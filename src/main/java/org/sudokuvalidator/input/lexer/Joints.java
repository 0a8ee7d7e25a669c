package org.sudokuvalidator.input.lexer;

import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Tokens;

/** Takes apart a line that has several rows, so that each is sorted as a line of its own is. */
final class Joints {
  private static final char[] JOINTS = {';', '/'};

  private final Cuts cuts;
  private final int size;

  Joints(Cuts cuts, int size) {
    this.cuts = cuts;
    this.size = size;
  }

  /** The parts of a line. Most lines have just one. */
  List<Span> split(Span line) {
    for (char joint : JOINTS) {
      // Such as [5 3 0; 6 0 0; ...] or 53..7..../6..195.../...
      if (line.text().length() > size * size / 2 && line.text().indexOf(joint) > 0) {
        List<Span> parts = line.split(joint);
        if (parts.size() > 2 && cuts.rowOf(parts.get(1)) != null) {
          return parts;
        }
      }
    }
    return atBrackets(line);
  }

  /** A counter such as {@code [1999/2000]} is no row. */
  private boolean isRow(Span inside) {
    return (inside.text().contains(",") || inside.text().contains(" "))
        && cuts.rowOf(inside) != null;
  }

  /** Cuts after each row in brackets, as in {@code grid = [[5, 3, ...], [6, 0, ...]]}. */
  private List<Span> atBrackets(Span line) {
    String text = line.text();
    List<Span> parts = new ArrayList<>(1);
    int start = 0;
    int opened = -1;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '[' || c == '{' || c == '(') {
        opened = at;
      } else if (c == ']' || c == '}' || c == ')') {
        if (opened >= 0 && isRow(line.part(opened + 1, at))) {
          parts.add(line.part(start, at));
          start = Tokens.skip(text, at, "]}),; ");
        }
        opened = -1;
      }
    }
    // NumPy's dtype is part of its array.
    if (parts.isEmpty() || (start < text.length() && !text.startsWith("dtype", start))) {
      parts.add(start == 0 ? line : line.part(start, text.length()));
    }
    return parts;
  }
}
