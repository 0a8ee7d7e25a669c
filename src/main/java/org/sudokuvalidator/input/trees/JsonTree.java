package org.sudokuvalidator.input.trees;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.bytes.Blocks;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.words.Tokens;

/** Reads JSON with Jackson. Comments and trailing commas are allowed. */
public final class JsonTree implements TreeParser {
  private static final int LONGEST_NUMBER = 1000;
  private static final int LONGEST_KEY = 50_000;
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxNumberLength(LONGEST_NUMBER)
                  .maxNameLength(LONGEST_KEY)
                  .maxStringLength(Blocks.LONGEST_RECORD)
                  .build())
          .build();

  private final JsonParser json;

  /** The line being parsed in JSON Lines, or null for a whole document. */
  private final @Nullable Span line;

  JsonTree(Reader document) throws IOException {
    json = FACTORY.createParser(document);
    line = null;
  }

  private JsonTree(Span line) throws IOException {
    json = FACTORY.createParser(line.text());
    this.line = line;
  }

  /** The values on one line, whole. */
  static List<Value> valuesOn(Span line) throws FileFault {
    List<Value> values = new ArrayList<>(1);
    try {
      new JsonTree(line).readInto(values);
    } catch (IOException e) {
      throw new UncheckedIOException("a string cannot fail to be read", e);
    }
    return values;
  }

  private void readInto(List<Value> values) throws FileFault, IOException {
    for (Value value = next(); value != null; value = next()) {
      values.add(value);
      if (!value.isScalar()) {
        readInto(value.children());
      }
    }
  }

  /** What a text says, if it is one string, number or constant and nothing else; or null. */
  public static @Nullable String scalarIn(String text) {
    try (JsonParser json = FACTORY.createParser(text)) {
      JsonToken token = json.nextToken();
      String value = token != null && token.isScalarValue() ? json.getValueAsString("") : null;
      return json.nextToken() == null ? value : null;
    } catch (IOException notJson) {
      return null;
    }
  }

  /** Whether a text is one value and nothing else. */
  static boolean isOneValue(String text) {
    try (JsonParser json = FACTORY.createParser(text)) {
      return json.nextToken() != null && json.skipChildren().nextToken() == null;
    } catch (IOException notJson) {
      return false;
    }
  }

  /** Whether a text is one value, or the start of one: it parses as far as it goes. */
  static boolean startsOneValue(String text) {
    try (JsonParser json = FACTORY.createParser(text)) {
      return json.nextToken() != null && json.skipChildren().nextToken() == null;
    } catch (JsonProcessingException e) {
      return e.getLocation() == null || e.getLocation().getCharOffset() >= text.length();
    } catch (IOException e) {
      throw new UncheckedIOException("a string cannot fail to be read", e);
    }
  }

  @Override
  public @Nullable Value next() throws FileFault, IOException {
    try {
      JsonToken token = json.nextToken();
      String key = token == JsonToken.FIELD_NAME ? json.currentName() : "";
      token = token == JsonToken.FIELD_NAME ? json.nextToken() : token;
      if (token == null || token.isStructEnd()) {
        if (token == null) {
          json.close();
        }
        return null;
      }

      JsonLocation at = json.currentTokenLocation();
      return switch (token) {
        case START_ARRAY -> Value.container(key, Value.Type.LIST, span("", at));
        case START_OBJECT -> Value.container(key, Value.Type.OBJECT, span("", at));
        case VALUE_STRING -> Value.scalar(key, Value.Type.STRING, string(json.getText(), at));
        case VALUE_NULL -> Value.scalar(key, Value.Type.NULL, span("", at));
        default ->
            Value.scalar(
                key,
                token.isBoolean() ? Value.Type.BOOLEAN : Value.Type.NUMBER,
                span(json.getText(), at));
      };
    } catch (StreamConstraintsException e) {
      throw TreeParser.badSyntax(
          span("", json.currentLocation()).place(),
          json.getParsingContext().getNestingDepth() >= DEEPEST
              ? "this JSON nests over " + DEEPEST + " levels; flatten it"
              : "this JSON has a string over 16 MiB, a number over "
                  + LONGEST_NUMBER
                  + " digits, or a key over "
                  + LONGEST_KEY
                  + " characters; shorten it");
    } catch (JsonProcessingException e) {
      throw TreeParser.badSyntax(
          span("", Objects.requireNonNullElse(e.getLocation(), json.currentLocation())).place(),
          e instanceof JsonEOFException
              ? "this JSON ends too soon; close it, or write it again if it was cut off"
              : "this is not JSON ("
                  + causeOf(e)
                  + "); mend it, or write it again if it was cut off");
    }
  }

  /**
   * Jackson's message. If a bracket is closed by the wrong kind, it says where that bracket was
   * opened, but adds a note for programmers, and in JSON Lines always says line 1. So that part is
   * replaced with the true line and column.
   */
  private String causeOf(JsonProcessingException e) {
    JsonLocation opened = json.getParsingContext().startLocation(ContentReference.redacted());
    Place place = span("", opened).place();
    return e.getOriginalMessage()
        .replace(opened.toString(), "line " + place.line() + ", column " + place.column());
  }

  private Span span(String text, JsonLocation at) {
    int number = at.getLineNr();
    int column = Math.max(1, at.getColumnNr());
    Span whole = line;
    return new Span(text, offset -> place(whole, number, column + offset), 0);
  }

  /** The span of a string, whose places allow for the extra length of its escapes. */
  private Span string(String text, JsonLocation at) {
    int number = at.getLineNr();
    int column = at.getColumnNr() + 1;
    long written = json.currentLocation().getCharOffset() - at.getCharOffset() - 2;
    Span whole = line;
    return new Span(
        Tokens.plain(text),
        offset -> {
          if (offset == 0 || written == text.length()) {
            return place(whole, number, column + offset);
          }
          // Python writes each letter outside ASCII with six characters, which shows in the length.
          boolean asciiOnly = written >= writtenLength(text, text.length(), true);
          return place(whole, number, column + writtenLength(text, offset, asciiOnly));
        },
        0);
  }

  private static int writtenLength(String text, int end, boolean asciiOnly) {
    int length = end;
    for (int at = 0; at < Math.min(end, text.length()); at++) {
      char c = text.charAt(at);
      length +=
          "\"\\\n\r\t\b\f".indexOf(c) >= 0
              ? 1
              : c < ' ' || (asciiOnly && c > '~') ? "u0000".length() : 0;
    }
    return length;
  }

  private static Place place(@Nullable Span line, int number, int column) {
    return line == null
        ? new Place(number, column, "")
        : line.at(Math.min(column - 1, line.text().length()));
  }
}
