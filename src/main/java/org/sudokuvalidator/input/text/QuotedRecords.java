package org.sudokuvalidator.input.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.text.split.CsvSplitter;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Votes;

/** Joins the lines of a table into records, where quoted fields span lines. */
public final class QuotedRecords implements Lines {
  private final Lines lines;
  private final char delimiter;
  private final List<Span> head;

  private QuotedRecords(Lines lines, char delimiter, List<Span> head) {
    this.lines = lines;
    this.delimiter = delimiter;
    this.head = head;
  }

  /** The records, if the head is well-formed CSV that way; else the lines as they are. */
  public static Lines ifAny(Lines lines) throws FileFault, IOException {
    List<Span> head = lines.head();
    if (head.stream().allMatch(line -> Tokens.count(line.text(), '"') % 2 == 0)) {
      return lines;
    }
    Lines best = lines;
    int widest = 0;
    for (char delimiter : ",;\t".toCharArray()) {
      List<Span> records = new ArrayList<>();
      List<Span> spanning = new ArrayList<>();
      int start = 0;
      boolean open = false;
      for (int index = 0; index < head.size(); index++) {
        String text = head.get(index).text();
        if (open && swallowsRecord(text, delimiter)) {
          spanning.clear();
          break;
        }
        open = endsInQuote(text, delimiter, open);
        if (!open) {
          records.add(Span.joined(head.subList(start, index + 1)));
          spanning.addAll(
              records.subList(records.size() - (index > start ? 1 : 0), records.size()));
          start = index + 1;
        }
      }
      int width =
          open && lines.endsInHead()
              ? 0
              : commonWidth(records, spanning, new CsvSplitter(delimiter));
      best = width > widest ? new QuotedRecords(lines, delimiter, records) : best;
      widest = Math.max(widest, width);
    }
    return best;
  }

  /** Two stray quotes can make well-formed CSV that has the board between them inside a note. */
  private static boolean swallowsRecord(String lineInQuotes, char delimiter) {
    String quoted = lineInQuotes.split("\"", 2)[0];
    return quoted.indexOf(delimiter) >= 0
        && Stream.of(quoted.split(String.valueOf(delimiter)))
            .anyMatch(field -> field.matches("[0-9.]{40,}"));
  }

  /** The fields of most records, if all that span lines have as many; else 0. */
  private static int commonWidth(List<Span> records, List<Span> spanning, CsvSplitter csv) {
    Function<Span, Integer> width =
        record -> Optional.ofNullable(csv.split(record)).map(List::size).orElse(0);
    Votes<Integer> widths = new Votes<>();
    spanning.stream().limit(1).map(width).forEach(widths::add);
    records.stream().filter(record -> !record.text().isBlank()).map(width).forEach(widths::add);
    int common = widths.winnerOr(0);
    return !spanning.isEmpty() && spanning.stream().map(width).allMatch(own -> own == common)
        ? common
        : 0;
  }

  /** A quote opens a field only at its start, so the one in {@code 5" tall} opens nothing. */
  private static boolean endsInQuote(String text, char delimiter, boolean startsInQuote) {
    boolean open = startsInQuote;
    for (int at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
      if (open && text.startsWith("\"", at + 1)) {
        at++;
      } else {
        open =
            !open
                && (at == 0
                    || text.charAt(at - 1) == delimiter
                    || text.startsWith(delimiter + " ", at - 2));
      }
    }
    return open;
  }

  @Override
  public List<Span> head() {
    return head;
  }

  @Override
  public boolean endsInHead() {
    return lines.endsInHead();
  }

  @Override
  public @Nullable Span next() throws FileFault, IOException {
    List<Span> parts = new ArrayList<>();
    long length = 0;
    for (Span line = lines.next(); line != null; line = lines.next()) {
      parts.add(line);
      length += line.text().length() + 1;
      if (!endsInQuote(line.text(), delimiter, parts.size() > 1)) {
        break;
      }
      if (length > ByteLines.LONGEST_LINE) {
        throw new FileFault(
            new Fault(
                Fault.Kind.LINE_TOO_LONG,
                parts.get(0).place(),
                "this record is over 1 MiB, so the rest of the file was not read; close its quote"));
      }
    }
    return parts.isEmpty() ? null : Span.joined(parts);
  }
}
