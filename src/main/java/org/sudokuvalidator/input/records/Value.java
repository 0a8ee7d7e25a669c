package org.sudokuvalidator.input.records;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Failures;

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

  /** What it was found to hold, so that it is searched once. */
  @Nullable Contents contents;

  /** The part of it that can hold an answer, if it has been read as a reply. */
  @Nullable Value answerPart;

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

  public static List<Value> ofEach(List<Span> texts) {
    List<Value> values = new ArrayList<>(texts.size());
    for (Span text : texts) {
      values.add(of(text));
    }
    return values;
  }

  public static Value scalar(String key, Type type, Span text) {
    return new Value(key, type, text, List.of());
  }

  public static Value container(String key, Type type, Span place) {
    return new Value(key, type, place, new ArrayList<>(2));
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

  /** Whether it is null, blank, or an empty list or object. */
  public boolean isEmpty() {
    return isScalar() ? text.text().isBlank() || text.text().equals("[]") : children.isEmpty();
  }

  /** Whether it stands for a board that was not made, as {@code timeout} and {@code #N/A} do. */
  public boolean reportsFailure() {
    return type == Type.STRING
        && (Failures.areReported(text.text()) || Failures.isSpreadsheetError(text.text()));
  }

  /** The value as text, near enough to JSON for reading rules from. */
  Span asText() {
    return isScalar() ? text : Span.of(text.place()).withText(json());
  }

  private String json() {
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
