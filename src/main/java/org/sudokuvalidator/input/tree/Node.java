package org.sudokuvalidator.input.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.sudokuvalidator.input.board.Span;

/**
 * A value of a document.
 *
 * @param key what its parent calls it; empty in a list
 * @param text a scalar's text, which is empty for null; for a list or an object, just its place
 */
record Node(String key, Type type, Span text, List<Node> children) {
  /** What a value can be. */
  enum Type {
    STRING,
    NUMBER,
    BOOLEAN,
    NULL,
    LIST,
    OBJECT
  }

  static Node scalar(String key, Type type, Span text) {
    return new Node(key, type, text, List.of());
  }

  static Node container(String key, Type type, Span place) {
    return new Node(key, type, place, new ArrayList<>());
  }

  boolean isScalar() {
    return type != Type.LIST && type != Type.OBJECT;
  }

  /** The value as JSON, near enough for reading rules from: quotes in strings are left out. */
  String json() {
    String inside =
        children.stream()
            .map(child -> (type == Type.OBJECT ? quoted(child.key) + ":" : "") + child.json())
            .collect(Collectors.joining(","));
    return switch (type) {
      case LIST -> "[" + inside + "]";
      case OBJECT -> "{" + inside + "}";
      case NUMBER, BOOLEAN -> text.text();
      case STRING, NULL -> quoted(text.text());
    };
  }

  private static String quoted(String text) {
    return '"' + text.replaceAll("[\"\\\\\\p{Cntrl}]", " ") + '"';
  }
}
