package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a file with one board a line. Each line stands alone, so any part can be read apart. */
public final class ListReader implements LineReader {
  private final ListLayout layout;
  private final ListLayout.Columns columns;
  private final ReadOptions options;
  private final SkippedLines skipped;
  private final CsvSplitter csv;
  private final FlatBoards flat;
  private final boolean isBare;
  private @Nullable Board ready;

  public ListReader(ListLayout layout, ReadOptions options, SkippedLines skipped) {
    this.layout = layout;
    this.columns = layout.columns();
    this.options = options;
    this.skipped = skipped;
    csv = new CsvSplitter(layout.delimiter());
    flat = new FlatBoards(layout.delimiter(), options);
    isBare =
        layout.form() == ListLayout.Form.PACKED
            && columns.count() == 1
            && columns.chosen().isEmpty();
  }

  @Override
  public void read(Line line) {
    ready = boardOn(line);
  }

  @Override
  public @Nullable Board poll() {
    Board board = ready;
    ready = null;
    return board;
  }

  /** The board on a line, good or damaged, or null if the line is to be skipped. */
  public @Nullable Board boardOn(Line whole) {
    // Most lines are one clean board and nothing else, and then there is nothing to look for.
    if (isBare && whole.text().length() == options.cells()) {
      Board board = read(whole, List.of(new Field(whole.text(), 0)));
      if (!board.isMalformed()) {
        return board;
      }
    }
    Line line = Comments.cut(whole, options.alphabet());
    if (holdsNothing(line.text())) {
      if (line.text().length() < whole.text().length()) {
        skipped.add(line, "comment");
      }
      return null;
    }
    if (skipsPreamble(line)) {
      return null;
    }
    return layout.form() == ListLayout.Form.PACKED
        ? readFields(line)
        : flat.read(
            line,
            layout.form() != ListLayout.Form.FLAT,
            () -> advice(line, "write one whole board on it"));
  }

  private Board readFields(Line line) {
    List<Field> fields =
        columns.chosen().isEmpty() ? boardFields(line.text()) : chosenFields(line.text());
    if (fields == null) {
      return Board.malformed(CsvSplitter.brokenQuote(line));
    }
    Field spread =
        columns.chosen().isEmpty() && !fields.isEmpty()
            ? BoardFields.spreadIn(line.text(), options.alphabet())
            : null;
    if (spread != null) {
      return malformed(
          line.at(spread.offset()),
          () ->
              "this looks like another board, with separators between its cells; write it as "
                  + options.cells()
                  + " characters in a row, or choose the columns to check with --columns");
    }
    boolean surplus = fields.size() > (columns.hasSolutions() ? BoardFields.MOST : 1);
    if (surplus || fields.size() < columns.count()) {
      Place place =
          line.at(
              fields.isEmpty()
                  ? 0
                  : surplus ? fields.get(1).offset() : line.text().stripTrailing().length());
      return malformed(place, () -> wrongCount(line, fields.size()));
    }
    return read(line, fields);
  }

  private static Board malformed(Place place, Supplier<String> message) {
    return Board.malformed(new Fault(Fault.Kind.BOARD_LENGTH, place, message));
  }

  /** Decoration or a few bare delimiters; but a board's worth of blanks is a board. */
  private boolean holdsNothing(String text) {
    if (Tokens.consistsOf(text, ",;:|\t \"")) {
      return Tokens.count(text, layout.delimiter()) < options.cells() / 2
          || layout.form() == ListLayout.Form.PACKED
          || layout.delimiter() == ' ';
    }
    if (!Decoration.is(text)) {
      return false;
    }
    if (layout.form() != ListLayout.Form.PACKED) {
      return FlatBoards.delimiterOf(text, options.size()) != layout.delimiter()
          || text.contains("--");
    }
    for (Field field : BoardFields.in(text, 0, options.alphabet())) {
      if (field.text().length() == options.cells()
          && Tokens.consistsOf(field.text(), field.text().substring(0, 1))) {
        return false;
      }
    }
    return true;
  }

  private boolean skipsPreamble(Line line) {
    ListLayout.Preamble preamble = layout.preamble();
    if (line.number() == preamble.countLine()) {
      skipped.add(line, "count");
    } else if (preamble.headerLine() > 0
        && line.text().strip().equalsIgnoreCase(preamble.header())) {
      skipped.add(line, "header");
    } else if (line.number() < preamble.headerLine()
        && new Titles(options.alphabet(), RowSyntax.SPACED, "")
            .is(line.text(), new Row(line, List.of()))) {
      skipped.addTitle(line);
    } else {
      return false;
    }
    return true;
  }

  /** Every board field, wherever it stands. A quoted field is one field, whatever it holds. */
  private @Nullable List<Field> boardFields(String text) {
    if (text.indexOf('"') < 0) {
      return BoardFields.in(text, 0, options.alphabet());
    }
    List<Field> fields = csv.split(Tokens.withoutBrackets(text), 0);
    if (fields == null) {
      return null;
    }
    List<Field> boards = new ArrayList<>();
    for (Field field : fields) {
      List<Field> inside = BoardFields.in(field.text(), field.offset(), options.alphabet());
      boolean quoted = text.startsWith("\"", field.offset() - 1);
      boards.addAll(quoted && !inside.isEmpty() ? List.of(field) : inside);
    }
    return boards;
  }

  private @Nullable List<Field> chosenFields(String text) {
    List<Field> fields = csv.split(text, 0);
    if (fields == null) {
      return null;
    }
    List<Field> chosen = new ArrayList<>();
    for (int column : columns.chosen()) {
      chosen.add(column < fields.size() ? fields.get(column) : new Field("", text.length()));
    }
    return chosen;
  }

  private Board read(Line line, List<Field> fields) {
    List<Fault> faults = new ArrayList<>();
    List<PlacedGrid> grids = new ArrayList<>(fields.size());
    for (Field field : fields) {
      if (field.text().length() == options.cells()) {
        PlacedGrid grid = CellReader.read(new WrittenCells.Packed(line, field), options, faults);
        if (grid != null) {
          grids.add(grid);
        }
      } else {
        faults.add(
            new Fault(
                Fault.Kind.BOARD_LENGTH,
                line.at(field.offset()),
                () -> wrongLength(line, field.text())));
      }
    }
    if (!faults.isEmpty()) {
      return Board.malformed(faults);
    }
    PlacedGrid puzzle =
        columns.count() > 1 && columns.puzzle() >= 0 ? grids.remove(columns.puzzle()) : null;
    return new Board(puzzle, grids, columns.hasSolutions(), faults);
  }

  private String wrongCount(Line line, int found) {
    if (found == 0) {
      return "this line holds no board of "
          + options.cells()
          + " characters; "
          + advice(line, "correct it, or start it with # to make it a comment");
    }
    if (found < columns.count()) {
      return "this line holds "
          + found
          + " of the "
          + columns.count()
          + " boards that the file's columns call for; add the missing puzzle or solution, or choose the columns to check with --columns";
    }
    return "this line holds more board fields than the file has columns for; put each board on a line of its own, with no space or delimiter in it";
  }

  private String wrongLength(Line line, String text) {
    if (text.isEmpty()) {
      return "a column given with --columns is empty or missing on this line; fill it, or check the option";
    }
    String asText = "export it again with the column formatted as text";
    if (BoardFields.isRounded(text, options.cells())) {
      return "a spreadsheet has turned this board into the number "
          + Field.quote(text)
          + ", and its cells are lost; "
          + asText;
    }
    String cure = text.length() < options.cells() ? "add what is missing" : "remove what is extra";
    if (text.length() < options.cells() && Tokens.isDigits(text) && !text.startsWith("0")) {
      cure += "; if a spreadsheet dropped its leading zeros, " + asText;
    }
    return "this board has "
        + text.length()
        + " characters, not "
        + options.cells()
        + "; "
        + advice(line, cure);
  }

  private String advice(Line line, String cure) {
    if (!layout.sizeHint().isEmpty()) {
      return layout.sizeHint();
    }
    return line.number() > layout.preamble().lastDoubtfulLine()
        ? cure
        : cure + "; if it is a title, pass --skip-lines " + line.number();
  }
}
