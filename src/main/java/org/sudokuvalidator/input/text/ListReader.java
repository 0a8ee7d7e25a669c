package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Columns;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.split.Comments;
import org.sudokuvalidator.input.text.split.CsvSplitter;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.words.Tokens;

/** Reads a text with one board a line. Every line that is not decoration is a board. */
final class ListReader implements LineReader {
  private final ListForm form;
  private final Columns columns;
  private final String sizeHint;
  private final ReadOptions options;
  private final Consumer<Entry> out;
  private final CsvSplitter csv;
  private final FlatBoards flat;
  private final boolean packed;
  private @Nullable Span last;

  ListReader(ListForm form, String sizeHint, ReadOptions options, Consumer<Entry> out) {
    this.form = form;
    this.columns = form.columns();
    this.sizeHint = sizeHint;
    this.options = options;
    this.out = out;
    csv = new CsvSplitter(form.delimiter());
    flat = new FlatBoards(form.delimiter(), options);
    packed = form.cells() == ListForm.Cells.PACKED;
  }

  @Override
  public void read(Span whole) {
    Span line = Comments.cut(whole, options.alphabet());
    last = line;
    PassedOver.Kind preamble = form.preamble().get(line.place().line());
    if (holdsNothing(line)) {
      if (line.text().length() < whole.text().length()) {
        out.accept(new PassedOver(PassedOver.Kind.COMMENT, whole));
      }
    } else if (!form.header().isEmpty() && line.text().strip().equalsIgnoreCase(form.header())) {
      out.accept(new PassedOver(PassedOver.Kind.HEADER, line));
    } else if (preamble != null) {
      out.accept(new PassedOver(preamble, line));
    } else if (packed) {
      out.accept(readFields(line));
    } else {
      out.accept(
          flat.read(
              line,
              form.cells() != ListForm.Cells.FLAT,
              cure(line, "write one whole board on it")));
    }
  }

  /**
   * Decoration or a few bare delimiters; but a board's worth of blanks, such as 81 dashes, is a
   * board.
   */
  private boolean holdsNothing(Span line) {
    String text = line.text();
    if (Tokens.consistsOf(text, ",;:|\t \"")) {
      return packed
          || form.delimiter() == ' '
          || Tokens.count(text, form.delimiter()) < options.cells() / 2;
    }
    if (!Decoration.is(text)) {
      return false;
    }
    if (!packed) {
      return FlatBoards.delimiterOf(text, options.size()) != form.delimiter()
          || text.contains("--");
    }
    return PackedBoards.in(line, options.alphabet()).stream()
        .map(Span::text)
        .noneMatch(field -> field.equals(field.substring(0, 1).repeat(options.cells())));
  }

  private Board readFields(Span line) {
    boolean anywhere = columns.chosen().isEmpty();
    List<Span> fields = anywhere ? boardFields(line) : chosenFields(line);
    if (fields == null) {
      return Board.malformed(line.place(), CsvSplitter.brokenQuote(line));
    }
    Span spread =
        anywhere && !fields.isEmpty() ? PackedBoards.spreadIn(line, options.alphabet()) : null;
    if (spread != null) {
      return malformed(
          line,
          spread,
          "this looks like another board, with separators between its cells; write it as "
              + options.cells()
              + " characters in a row, or choose the columns to check with --columns");
    }
    if (fields.isEmpty()) {
      return malformed(
          line,
          line,
          "this line holds no board of "
              + options.cells()
              + " characters; "
              + cure(line, "correct it, or start it with # to make it a comment"));
    }
    if (fields.size() < columns.roles().size()) {
      return malformed(
          line,
          line.end(),
          "this line holds "
              + fields.size()
              + " of the "
              + columns.roles().size()
              + " boards that the file's columns call for; add the missing puzzle or solution, or choose the columns to check with --columns");
    }
    if (fields.size() > (columns.hasAnswers() ? PackedBoards.MOST : 1)) {
      return malformed(
          line,
          fields.get(1),
          "this line holds more board fields than the file has columns for; put each board on a line of its own, with no space or delimiter in it");
    }
    return columns.join(
        line.place(),
        fields.stream()
            .map(field -> PackedBoards.read(field, options, usual -> cure(line, usual)))
            .toList());
  }

  private static Board malformed(Span line, Span at, String message) {
    return Board.malformed(line.place(), new Fault(Fault.Kind.BOARD_LENGTH, at.place(), message));
  }

  /** Every board field, wherever it stands. A quoted field is one field, whatever it holds. */
  private @Nullable List<Span> boardFields(Span line) {
    if (line.text().indexOf('"') < 0) {
      return PackedBoards.in(line, options.alphabet());
    }
    List<Span> fields = csv.split(line.withText(Tokens.withoutBrackets(line.text())));
    if (fields == null) {
      return null;
    }
    List<Span> boards = new ArrayList<>();
    for (Span field : fields) {
      List<Span> inside = PackedBoards.in(field, options.alphabet());
      boolean quoted = line.text().startsWith("\"", field.offset() - 1);
      boards.addAll(quoted && !inside.isEmpty() ? List.of(field) : inside);
    }
    return boards;
  }

  private @Nullable List<Span> chosenFields(Span line) {
    List<Span> fields = csv.split(line);
    int end = line.text().length();
    return fields == null
        ? null
        : columns.chosen().stream()
            .map(column -> column < fields.size() ? fields.get(column) : line.part(end, end))
            .toList();
  }

  private String cure(Span line, String usual) {
    long number = line.place().line();
    if (!sizeHint.isEmpty()) {
      return sizeHint;
    }
    return number > form.lastDoubtfulLine()
        ? usual
        : usual + "; if it is a title, pass --skip-lines " + number;
  }

  @Override
  public boolean isAtRest() {
    return last != null
        && last.place().line() > form.lastDoubtfulLine()
        && form.preamble().get(last.place().line()) == null;
  }

  @Override
  public List<Span> freeFields() {
    List<Span> fields = new ArrayList<>();
    for (Tokens tokens = new Tokens(packed && last != null ? last.text() : "");
        tokens.advance(); ) {
      if (last != null && !PackedBoards.isBoard(tokens.text(), options.alphabet())) {
        fields.add(last.part(tokens.offset(), tokens.offset() + tokens.text().length()));
      }
    }
    // So many may be a board in groups.
    return fields.size() < options.size() ? fields : List.of();
  }
}
