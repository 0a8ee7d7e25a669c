package org.sudokuvalidator.input.text.split;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.rules.RegionMaps;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.words.Names;
import org.sudokuvalidator.input.words.Tokens;

/** Splits a line of a list into fields, and finds the boards among them. */
public final class RecordSplitter {
  private static final Pattern TWO_WORDS = Pattern.compile("\\p{L}{2}\\W++\\p{L}{2}");

  private final CsvSplitter csv;
  private final List<String> names;
  private final ReadOptions options;
  private final Reader reader;

  /** Says what a field holds, in any layout. */
  public interface Reader {
    Field read(int column, Span text, ReadOptions options);
  }

  /** Where columns have names, even unquoted sentences are prose. */
  public RecordSplitter(char delimiter, List<String> names, ReadOptions options, Reader reader) {
    csv = new CsvSplitter(delimiter);
    this.names = names;
    this.options = options;
    this.reader = reader;
  }

  /** The text of each column, or null if the quoting is broken. */
  public @Nullable List<Span> columns(Span line) {
    return csv.split(
        line.text().indexOf('"') < 0 ? line : line.withText(withoutOuterBrackets(line.text())));
  }

  /** In {@code ["a", "b"],} the brackets would spoil the quoting. */
  private static String withoutOuterBrackets(String text) {
    char[] chars = text.toCharArray();
    boolean quoted = false;
    for (int at = 0; at < chars.length; at++) {
      quoted ^= chars[at] == '"';
      chars[at] = !quoted && Tokens.BRACKETS.indexOf(chars[at]) >= 0 ? ' ' : chars[at];
    }
    return new String(chars);
  }

  /** The fields of a line, or null if the quoting is broken. */
  public @Nullable List<Field> split(Span line) {
    List<Span> columns = columns(line);
    if (columns == null) {
      return null;
    }
    List<Field> fields = new ArrayList<>(columns.size());
    for (int column = 0; column < columns.size(); column++) {
      Span text = columns.get(column);
      List<Span> boards = PackedBoards.in(text, options.alphabet());
      boolean quoted = line.text().startsWith("\"", text.offset() - line.offset() - 1);
      if (holdsRules(column, text)) {
        fields.add(Field.boardless(column, text, Field.Holds.RULES, options.cells()));
      } else if (boards.isEmpty()
          || quoted
          || (!names.isEmpty() && TWO_WORDS.matcher(text.text()).find())) {
        fields.add(reader.read(column, text, options));
      } else {
        addPieces(column, text, boards, fields);
      }
    }
    return fields;
  }

  private boolean holdsRules(int column, Span text) {
    return (column < names.size() && Names.isRule(names.get(column)) && !text.isEmpty())
        || (options.variants().hasMapBeside()
            && text.text().length() >= options.cells()
            && RegionMaps.isMap(RegionMaps.labelsIn(text, options.size()), options.size()));
  }

  /** In {@code a:1|530...} other separators than the delimiter set a board off too. */
  private void addPieces(int column, Span text, List<Span> boards, List<Field> fields) {
    int at = 0;
    for (Span board : boards) {
      addOther(column, text.part(at, board.offset() - text.offset()), fields);
      fields.add(
          new Field(column, board, Field.Holds.BOARD, () -> PackedBoards.read(board, options)));
      at = board.offset() - text.offset() + board.text().length();
    }
    addOther(column, text.part(at, text.text().length()), fields);
  }

  private void addOther(int column, Span text, List<Field> fields) {
    if (text.text().chars().anyMatch(Character::isLetterOrDigit)) {
      fields.add(Field.boardless(column, text.trimmed(), Field.Holds.OTHER, options.cells()));
    }
  }
}
