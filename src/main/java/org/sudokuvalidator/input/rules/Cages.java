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
 * Reads cages: one a line, as in {@code 15: A1 B1 A2}, or as JSON objects with a {@code sum} and
 * {@code cells}.
 */
public final class Cages {
  private static final int LONGEST_QUOTED_CELL = 16;
  private static final Pattern LINE_BREAK = Pattern.compile("\\R|;|\\\\n");
  private static final Pattern LINE =
      Pattern.compile("[\\s\\[\"]*+(\\d{1,4})(?:\\s*+[:=,]\\s*+|\\s++)(?=[A-Za-z]\\d|[\\[(])(.*)");
  private static final Pattern CELL =
      Pattern.compile(
          "([A-Za-z])(\\d{1,2})\\b|[\\[(] *(\\d{1,2}) *, *(\\d{1,2}) *[\\])]|[^\\s,\\[\\]\"]+");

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
      for (Cell cell : cages.get(cages.size() - 1).cells()) {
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
      if (cage.matches()) {
        cages.add(new Written(line, Integer.parseInt(cage.group(1)), cage.group(2)));
      } else if (!content.isBlank()) {
        throw RegionMaps.badRules(
            line, "this is not a cage; write its sum and then its cells, as in 15: A1 B1 A2");
      }
    }
    return cages;
  }

  private static List<Written> inJson(Span text) throws FileFault {
    List<Written> cages = new ArrayList<>();
    Span at = text;
    try (JsonParser json = new JsonFactory().createParser(text.text())) {
      int sum = -1;
      String cells = null;
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        int offset = (int) Math.max(0, json.currentTokenLocation().getCharOffset());
        if (token == JsonToken.START_OBJECT) {
          at = text.part(offset, offset);
        } else if (token == JsonToken.VALUE_NUMBER_INT
            && "sum".equalsIgnoreCase(json.currentName())) {
          sum = json.getIntValue();
        } else if (token == JsonToken.START_ARRAY && "cells".equalsIgnoreCase(json.currentName())) {
          cells =
              text.text()
                  .substring(
                      offset + 1, (int) json.skipChildren().currentTokenLocation().getCharOffset())
                  .replaceAll("\\s+", " ");
        } else if (token == JsonToken.END_OBJECT
            && (cells != null || sum >= 0 || json.getParsingContext().inArray())) {
          if (cells == null || sum < 0) {
            throw RegionMaps.badRules(
                at, "this cage needs a whole number as its \"sum\", and a list as its \"cells\"");
          }
          cages.add(new Written(at, sum, cells));
          sum = -1;
          cells = null;
        }
      }
    } catch (IOException e) {
      throw RegionMaps.badRules(at, "the JSON is broken in or after this cage; mend it");
    }
    return cages;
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
    boolean named = cell.group(1) != null;
    int row =
        named
            ? Integer.parseInt(cell.group(2)) - 1
            : cell.group(3) == null ? -1 : Integer.parseInt(cell.group(3)) - base;
    int column =
        named
            ? Character.toUpperCase(cell.group(1).charAt(0)) - 'A'
            : row < 0 ? -1 : Integer.parseInt(cell.group(4)) - base;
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
