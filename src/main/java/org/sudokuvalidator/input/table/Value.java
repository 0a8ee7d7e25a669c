package org.sudokuvalidator.input.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Span;

/** A value in any format: a field of CSV, a cell of a sheet, or a piece of JSON or XML. */
public final class Value {
  /** What a value can be. */
  public enum Type {
    STRING,
    NUMBER,
    BOOLEAN,
    NULL,
    LIST,
    OBJECT
  }

  private final String key;
  private final Type type;
  private final Span text;
  private final List<Value> children;
  private @Nullable Found found;

  /**
   * Makes any value.
   *
   * @param key what its parent calls it; empty in a list
   * @param text a scalar's text, which is empty for null; for a list or an object, just its place
   */
  public Value(String key, Type type, Span text, List<Value> children) {
    this.key = key;
    this.type = type;
    this.text = text;
    this.children = children;
  }

  public static Value of(Span text) {
    return scalar("", Type.STRING, text);
  }

  public static Value scalar(String key, Type type, Span text) {
    return new Value(key, type, text, List.of());
  }

  public static Value container(String key, Type type, Span place) {
    return new Value(key, type, place, new ArrayList<>());
  }

  public String key() {
    return key;
  }

  public Type type() {
    return type;
  }

  public Span text() {
    return text;
  }

  public List<Value> children() {
    return children;
  }

  public boolean isScalar() {
    return type != Type.LIST && type != Type.OBJECT;
  }

  /** The result of a search of this value, which is cached after the first call. */
  public Found found(Function<Value, Found> search) {
    found = found == null ? search.apply(this) : found;
    return found;
  }

  /** The value as JSON, near enough for reading rules from: quotes in strings are left out. */
  public String json() {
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
