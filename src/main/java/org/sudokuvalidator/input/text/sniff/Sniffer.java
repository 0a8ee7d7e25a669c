package org.sudokuvalidator.input.text.sniff;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.find.BoardFinder;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.GridLayout;
import org.sudokuvalidator.input.text.GridSniffer;
import org.sudokuvalidator.input.text.Layout;
import org.sudokuvalidator.input.text.LineSource;
import org.sudokuvalidator.input.text.split.Comments;
import org.sudokuvalidator.input.text.split.CsvSplitter;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.Marks;
import org.sudokuvalidator.input.text.split.Notes;
import org.sudokuvalidator.input.text.split.RecordSplitter;
import org.sudokuvalidator.input.text.split.RowSyntax;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;
import org.sudokuvalidator.input.words.Votes;

/**
 * Decides the layout of a text by what most lines of its head look like, so that a damaged line is
 * outvoted. The steps: drop comments and notes, let each line vote, count the marks that may be
 * blanks, and have {@link ListSniffer} or {@link GridSniffer} work out the winner.
 */
final class Sniffer {
  private static final int LONGEST_HEADER = 10_000;

  private final ReadOptions options;

  /** The lines of the head without comments and notes, and those that are not decoration either. */
  private final List<Span> lines = new ArrayList<>();

  private final List<Span> content = new ArrayList<>();
  private final Votes<Character> records = new Votes<>();
  private final Votes<Character> flatBoards = new Votes<>();
  private final List<Span> rows = new ArrayList<>();
  private final Marks marks;

  /**
   * The number of rows that are not empty. Lines such as {@code ,,,} follow tables too, so they do
   * not vote against a list.
   */
  private int rowsWithValues;

  private Sniffer(List<Span> head, ReadOptions options) {
    this.options = options;
    marks = new Marks(options.alphabet());
    Notes notes = new Notes(options.size());
    for (Span whole : head) {
      Span line = Comments.cut(whole, options.alphabet());

      if (!notes.covers(line)) {
        lines.add(line);
        if (!Decoration.is(line.text()) || isBlankRow(line.text())) {
          content.add(line);
          vote(line);
        }
      }
    }
  }

  /**
   * Picks the layout. A head with nothing like a board is read as a grid, or refused if it is the
   * whole text.
   */
  static Layout layoutOf(List<Span> head, boolean isWholeText, ReadOptions options)
      throws FileFault {
    if (head.isEmpty() && options.skipLines() == 0) {
      throw new FileFault(
          Fault.Kind.NO_BOARD, "the file is empty; check what should have written it");
    }
    return new Sniffer(head, options).winner(isWholeText);
  }

  /**
   * The layout of a table whose first line is a header such as {@code prompt,reply}, or null for
   * any other text. Its records need not vote, and under {@code --size auto} each has its own size.
   */
  static @Nullable Layout ofNamedTable(List<Span> head, ReadOptions options) {
    if (head.size() < 2
        || head.get(0).text().length() > LONGEST_HEADER
        || !(Vocabulary.isKnown(head.get(0).text()) || options.chosen().namesBoards())) {
      return null;
    }
    for (char delimiter : ",;\t".toCharArray()) {
      CsvSplitter csv = new CsvSplitter(delimiter);
      List<Span> names = csv.split(head.get(0));
      List<Span> record = names == null || names.size() < 2 ? null : csv.split(head.get(1));
      if (names != null && record != null && record.size() == names.size()) {
        Sniffer sniffer = new Sniffer(head, options);
        ListSniffer list =
            new ListSniffer(sniffer.content, options.withCommonMarks(sniffer.marks.common()));
        Layout layout = sniffer.content.isEmpty() ? null : list.inFields(delimiter);
        return list.startsWithKnownHeader() ? layout : null;
      }
    }
    return null;
  }

  /** Tabs or underscores alone look like decoration, unless there are just enough for a row. */
  private boolean isBlankRow(String text) {
    return RowSyntax.isTabbed(text, options.size()) || Tokens.count(text, '_') == options.size();
  }

  private void vote(Span line) {
    String text = line.text();
    List<Span> packed = PackedBoards.in(line, options.alphabet());
    if (!packed.isEmpty()) {
      records.add(delimiterBeside(packed.get(0), line));
      packed.forEach(board -> marks.add(board.text()));
      return;
    }
    char flat = FlatBoards.delimiterOf(text, options.size());
    char delimiter = text.length() < options.cells() ? 0 : delimiterAroundBoard(line, flat);
    if (delimiter != 0) {
      records.add(delimiter);
    } else if (flat != 0) {
      flatBoards.add(flat);
      marks.add(text);
    } else if (Titles.mayBeRow(text, options.alphabet())) {
      rows.add(line);
      rowsWithValues += new Tokens(text).advance() ? 1 : 0;
      marks.addRow(text);
    }
  }

  /** The delimiter next to a packed board; a comma if the board is alone on its line. */
  private static char delimiterBeside(Span board, Span line) {
    String text = line.text();
    int start = board.offset() - line.offset();
    // For a board inside a quoted sentence, look for the delimiter outside the quotes.
    boolean quoted =
        Tokens.count(text.substring(0, start), '"') % 2 == 1 && text.indexOf('"', start) >= 0;
    int after = quoted ? text.indexOf('"', start) : start + board.text().length();
    int before = quoted ? text.lastIndexOf('"', start) : start - 1;
    while (after < text.length() && " \"'".indexOf(text.charAt(after)) >= 0) {
      after++;
    }
    while (before >= 0 && " \"'".indexOf(text.charAt(before)) >= 0) {
      before--;
    }
    for (int at : new int[] {after, before}) {
      if (at >= 0 && at < text.length() && ",;\t|:".indexOf(text.charAt(at)) >= 0) {
        return text.charAt(at);
      }
    }
    return (before < 0 && after == text.length()) || text.contains("://") ? ',' : ' ';
  }

  /**
   * The delimiter of a line such as {@code 7,"5 3 0 ..."}, one of whose fields is a board; or 0.
   */
  private char delimiterAroundBoard(Span line, char flat) {
    if (flat != 0 && !new FlatBoards(flat, options).read(line, false).isMalformed()) {
      return 0;
    }
    for (char delimiter : ",;\t|".toCharArray()) {
      RecordSplitter splitter =
          new RecordSplitter(delimiter, List.of(), options.alphabet(), new BoardFinder(options));
      List<RecordSplitter.Piece> pieces = splitter.pieces(line);
      boolean alone = pieces.size() == 1 && !line.text().startsWith("\"");
      if (alone ? flat == 0 && pieces.get(0).isBoard() : !splitter.boardsAmong(pieces).isEmpty()) {
        return delimiter;
      }
    }
    return 0;
  }

  private Layout winner(boolean isWholeText) throws FileFault {
    ReadOptions known = options.withCommonMarks(marks.common());
    ListSniffer list = new ListSniffer(content, known);
    if (records.total() > 0 && records.total() >= Math.max(flatBoards.total(), rowsWithValues)) {
      return list.inFields(records.winnerOr(','));
    }

    if (flatBoards.total() > 0 && flatBoards.total() >= rowsWithValues) {
      return list.flat(flatBoards.winnerOr(','));
    }
    GridLayout grid = new GridSniffer(lines, known).layout(rows, marks.inUse());
    if (rows.isEmpty() && isWholeText && grid.form().syntax() == RowSyntax.COMMAS) {
      throw new FileFault(LineSource.noBoard());
    }
    return ConventionSniffer.withConventionsOf(lines, grid);
  }
}
