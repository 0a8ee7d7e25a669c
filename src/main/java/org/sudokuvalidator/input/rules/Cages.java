package org.sudokuvalidator.input.rules;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sudokuvalidator.core.Cage;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Phrase;

/**
 * Reads cages: one a line, as in {@code 15: A1 B1 A2} or {@code r1c1 r1c2}, or as JSON objects with
 * a {@code sum} and {@code cells}.
 */
public final class Cages {
  private static final int LONGEST_QUOTED_CELL = 16;
  private static final Pattern LINE_BREAK = Pattern.compile("\\R|;|\\\\n");
  private static final Pattern LINE =
      Pattern.compile(
          "[\\s\\[\"]*+(?:(\\d{1,4})(?:\\s*+[:=,]\\s*+|\\s++)(?=[A-Za-z]\\d|[\\[(])|(?=[A-Za-z]\\d))(.*)");

  /**
   * Such as {@code B3}, {@code [2, 1]} or {@code r3c2}; or else whatever stands in a cell's place.
   */
  private static final Pattern CELL =
      Pattern.compile(
          "([A-Za-z])(\\d{1,2})\\b|[\\[(] *(\\d{1,2}) *, *(\\d{1,2}) *[\\])]|[Rr](\\d{1,2})[Cc](\\d{1,2})|[^\\s,\\[\\]\"]+");

  /** An object that has another inside it, as in {@code {"cages": [{"sum": 3}]}}. */
  private static final Pattern WRAPPER = Pattern.compile("\\s*+\\{[^{}]*+\\{");

  /** A cage as it is written. */
  private record Written(Span at, int sum, String cells) {}

  private Cages() {}

  /** The rules of the cages in a text, for boards of one size. */
  public static Variants read(Span text, int size) throws FileFault {
    List<Written> written =
        text.text().matches("(?s)\\s*(\\[\\s*)?\\{.*") ? inJson(text) : onLines(text);
    if (written.isEmpty()) {
      throw RegionMaps.badRules(
          text, "there is no cage here; write one a line, as in 15: A1 B1 A2");
    }
    int base = base(written, size);
    List<Cage> cages = new ArrayList<>();
    Set<Cell> taken = new HashSet<>();
    for (Written cage : written) {
      try {
        cages.add(
            new Cage(
                cage.sum,
                CELL.matcher(cage.cells).results().map(cell -> cell(cell, base, size)).toList()));
      } catch (IllegalArgumentException e) {
        throw RegionMaps.badRules(cage.at, String.valueOf(e.getMessage()));
      }
      List<Cell> cells = cages.get(cages.size() - 1).cells();
      if (cage.sum == Cage.NO_SUM && cells.size() == 1) {
        throw RegionMaps.badRules(
            cage.at,
            "a cage of one cell with no sum rules nothing out; add its sum, or its other cells");
      }
      for (Cell cell : cells) {
        if (!taken.add(cell)) {
          throw RegionMaps.badRules(cage.at, cell + " is in two cages; take it out of one");
        }
      }
    }
    return Variants.ofCages(cages);
  }

  private static List<Written> onLines(Span text) throws FileFault {
    List<Written> cages = new ArrayList<>();
    for (Span line :
        text.split(text.text().startsWith("[\"") ? Pattern.compile("\",") : LINE_BREAK)) {
      String content = line.text().split("#|//", 2)[0];
      Matcher cage = LINE.matcher(content);
      // With no sum to start each, several lists on a line would be taken for one cage.
      if (cage.matches() && (cage.group(1) != null || !cage.group(2).contains("["))) {
        cages.add(
            new Written(
                line,
                cage.group(1) == null ? Cage.NO_SUM : Integer.parseInt(cage.group(1)),
                cage.group(2)));
      } else if (!content.isBlank()) {
        throw RegionMaps.badRules(
            line,
            "this is not a cage; write its sum, if it has one, and then its cells, as in 15: A1 B1 A2");
      }
    }
    return cages;
  }

  private static List<Written> inJson(Span text) throws FileFault {
    List<Written> cages = new ArrayList<>();
    try (JsonParser json = new JsonFactory().createParser(text.text())) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        // The list of cages may stand in an object of its own.
        if (token == JsonToken.START_OBJECT
            && !(json.getParsingContext().getParent().inRoot()
                && WRAPPER.matcher(text.text()).lookingAt())) {
          cages.add(cageAt(json, text));
        }
      }
    } catch (IOException e) {
      Span at = cages.isEmpty() ? text : cages.get(cages.size() - 1).at;
      throw RegionMaps.badRules(at, "the JSON is broken in or after this cage; mend it");
    }
    return cages;
  }

  /**
   * Reads one object. Without a sum it may have no other key, which could be the sum by another
   * name.
   */
  private static Written cageAt(JsonParser json, Span text) throws FileFault, IOException {
    Span at = text.part(offsetOf(json), offsetOf(json));
    int sum = Cage.NO_SUM;
    String cells = null;
    boolean hasOthers = false;
    while (json.nextValue() != JsonToken.END_OBJECT) {
      String key = String.valueOf(json.currentName());
      JsonToken value = json.currentToken();
      int start = offsetOf(json);
      json.skipChildren();
      if (key.equalsIgnoreCase("sum") && value == JsonToken.VALUE_NUMBER_INT) {
        sum = Math.max(json.getIntValue(), -1);
      } else if (key.equalsIgnoreCase("cells") && value == JsonToken.START_ARRAY) {
        cells = text.text().substring(start + 1, offsetOf(json)).replaceAll("\\s+", " ");
      } else {
        hasOthers |= value != JsonToken.VALUE_NULL && !json.getText().isEmpty();
      }
    }
    if (cells == null || (sum == Cage.NO_SUM && hasOthers)) {
      throw RegionMaps.badRules(
          at,
          "this cage needs a list as its \"cells\", and a whole number as its \"sum\" or else no other key");
    }
    return new Written(at, sum, cells);
  }

  private static int offsetOf(JsonParser json) {
    return (int) Math.max(0, json.currentTokenLocation().getCharOffset());
  }

  /** Whether [row, column] pairs count from 0 (some number is 0) or from 1 (some number is N). */
  private static int base(List<Written> cages, int size) throws FileFault {
    List<Integer> numbers =
        cages.stream()
            .flatMap(cage -> CELL.matcher(cage.cells).results())
            .filter(cell -> cell.group(3) != null)
            .flatMap(cell -> Stream.of(cell.group(3), cell.group(4)))
            .map(Integer::valueOf)
            .toList();
    if (!numbers.isEmpty() && !numbers.contains(0) && !numbers.contains(size)) {
      throw RegionMaps.badRules(
          cages.get(0).at,
          "these rows and columns could count from 0 or from 1; write the cells as A1, B1 and so on");
    }
    return numbers.contains(0) ? 0 : 1;
  }

  private static Cell cell(MatchResult cell, int base, int size) {
    int row = -1;
    int column = -1;
    if (cell.group(1) != null) {
      row = Integer.parseInt(cell.group(2)) - 1;
      column = Character.toUpperCase(cell.group(1).charAt(0)) - 'A';
    } else if (cell.group(3) != null) {
      row = Integer.parseInt(cell.group(3)) - base;
      column = Integer.parseInt(cell.group(4)) - base;
    } else if (cell.group(5) != null) {
      row = Integer.parseInt(cell.group(5)) - 1;
      column = Integer.parseInt(cell.group(6)) - 1;
    }
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size) {
      throw new IllegalArgumentException(
          "'"
              + Phrase.shortened(cell.group(), LONGEST_QUOTED_CELL)
              + "' is no cell of this board; name one from A1 to "
              + new Cell(size - 1, size - 1));
    }
    return new Cell(row, column);
  }
}
