package org.sudokuvalidator.input.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.words.Tokens;

/** Reads JSON with Jackson. Comments and trailing commas are allowed. */
final class JsonTree implements TreeParser {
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
                  .maxStringLength(ByteLines.LONGEST_LINE)
                  .build())
          .build();

  private final JsonParser json;

  /** The line that is all there is to parse, if that is so. */
  private final @Nullable Span line;

  JsonTree(Reader document) throws IOException {
    json = FACTORY.createParser(document);
    line = null;
  }

  JsonTree(Span line) throws IOException {
    json = FACTORY.createParser(line.place().text());
    this.line = line;
  }

  @Override
  public @Nullable Node next() throws FileFault, IOException {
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
        case START_ARRAY -> Node.container(key, Node.Type.LIST, span("", at, 0));
        case START_OBJECT -> Node.container(key, Node.Type.OBJECT, span("", at, 0));
        case VALUE_STRING -> Node.scalar(key, Node.Type.STRING, span(json.getText(), at, 1));
        case VALUE_NULL -> Node.scalar(key, Node.Type.NULL, span("", at, 0));
        default ->
            Node.scalar(
                key,
                token.isBoolean() ? Node.Type.BOOLEAN : Node.Type.NUMBER,
                span(json.getText(), at, 0));
      };
    } catch (StreamConstraintsException e) {
      throw TreeParser.badSyntax(
          span("", json.currentLocation(), 0).place(),
          "this JSON nests over "
              + DEEPEST
              + " levels, or has a value over 1 MiB; flatten or shorten it");
    } catch (JsonProcessingException e) {
      String cause = e.getOriginalMessage().split(" \\(start marker| \\(for |: enable |\\n", 2)[0];
      throw TreeParser.badSyntax(
          span("", Objects.requireNonNullElse(e.getLocation(), json.currentLocation()), 0).place(),
          "this is not JSON (" + cause + "); mend it, or write it again if it was cut off");
    }
  }

  /** In a string, each quote, backslash and control character was written with one more. */
  private Span span(String text, JsonLocation at, int quote) {
    int number = at.getLineNr();
    int column = Math.max(1, at.getColumnNr()) + quote;
    Span whole = line;
    return new Span(
        Tokens.plain(text),
        offset -> {
          int written =
              column
                  + offset
                  + (int)
                      text.chars()
                          .limit(offset)
                          .filter(c -> c < ' ' || c == '"' || c == '\\')
                          .count();
          return whole == null
              ? new Place(number, written, "")
              : whole.at(Math.min(written - 1, whole.text().length()));
        },
        0);
  }
}
