package org.sudokuvalidator.input.text.split;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.table.Value;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Splits a line of a list into columns, and a column into the boards and the other pieces in it.
 */
public final class RecordSplitter {
  private static final Pattern TWO_WORDS = Pattern.compile("\\p{L}{2}\\W++\\p{L}{2}");

  private final CsvSplitter csv;
  private final List<String> names;
  private final Alphabet alphabet;
  private final Finder finder;

  /** A column, counted from 0, or a part of one. */
  public record Piece(int column, Value value, boolean isBoard) {}

  /** If columns have names, a field of two or more words is read as prose even without quotes. */
  public RecordSplitter(char delimiter, List<String> names, Alphabet alphabet, Finder finder) {
    csv = new CsvSplitter(delimiter);
    this.names = names;
    this.alphabet = alphabet;
    this.finder = finder;
  }

  /** The text of each column, or null if the quoting is broken. */
  public @Nullable List<Span> columns(Span line) {
    return csv.split(
        line.text().indexOf('"') < 0 ? line : line.withText(withoutOuterBrackets(line.text())));
  }

  /** In {@code ["a", "b"],} the brackets would spoil the quoting. */
  private static String withoutOuterBrackets(String text) {
    char[] chars = null;
    boolean quoted = false;
    for (int at = 0; at < text.length(); at++) {
      quoted ^= text.charAt(at) == '"';
      if (!quoted && Tokens.BRACKETS.indexOf(text.charAt(at)) >= 0) {
        chars = chars == null ? text.toCharArray() : chars;
        chars[at] = ' ';
      }
    }
    return chars == null ? text : new String(chars);
  }

  /** The pieces of a line; none if its quoting is broken. */
  public List<Piece> pieces(Span line) {
    return pieces(line, Objects.requireNonNullElse(columns(line), List.of()));
  }

  List<Piece> pieces(Span line, List<Span> columns) {
    List<Piece> pieces = new ArrayList<>(columns.size());
    for (int column = 0; column < columns.size(); column++) {
      Span text = columns.get(column);
      boolean whole =
          line.text().startsWith("\"", text.offset() - line.offset() - 1)
              || (!names.isEmpty() && TWO_WORDS.matcher(text.text()).find());
      List<Span> boards = whole ? List.of() : PackedBoards.in(text, alphabet);
      if (column < names.size() && Vocabulary.isRule(names.get(column))) {
        pieces.add(new Piece(column, Value.of(text), false));
      } else if (boards.isEmpty()) {
        pieces.add(piece(column, text));
      } else {
        addParts(column, text, boards, pieces);
      }
    }
    return pieces;
  }

  /** The pieces that are boards. Prose with a board in it counts only where there is no other. */
  public List<Piece> boardsAmong(List<Piece> pieces) {
    List<Piece> boards = pieces.stream().filter(Piece::isBoard).toList();
    return boards.isEmpty() ? pieces.stream().filter(this::hasBoard).limit(1).toList() : boards;
  }

  boolean hasBoard(Piece piece) {
    return finder.find(piece.value, Finder.Seek.ONLY_GRID).hasBoard();
  }

  private Piece piece(int column, Span text) {
    Value value = Value.of(text);
    return new Piece(column, value, finder.find(value, Finder.Seek.BOARD_ONLY).isBoard());
  }

  /**
   * Splits a column such as {@code a:1|530...}, where something other than the delimiter sets off a
   * board.
   */
  private void addParts(int column, Span text, List<Span> boards, List<Piece> pieces) {
    int at = 0;
    for (Span board : boards) {
      addOther(column, text.part(at, board.offset() - text.offset()), pieces);
      pieces.add(piece(column, board));
      at = board.offset() - text.offset() + board.text().length();
    }
    addOther(column, text.part(at, text.text().length()), pieces);
  }

  private static void addOther(int column, Span text, List<Piece> pieces) {
    if (!text.isEmpty() && text.text().chars().anyMatch(Character::isLetterOrDigit)) {
      pieces.add(new Piece(column, Value.of(text.trimmed()), false));
    }
  }
}
