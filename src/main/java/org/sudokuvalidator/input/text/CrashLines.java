package org.sudokuvalidator.input.text;

import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.FreeFields;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Tokens;

/** Handles git conflict markers and stack traces in any layout, and passes other lines on. */
final class CrashLines implements LineReader {
  private static final Pattern CONFLICT = Pattern.compile("(?:<{7}|>{7})(?: .*)?");
  private static final Pattern TRACE =
      Pattern.compile("Traceback \\(most recent call last\\)|Exception in thread ");
  private static final Pattern LAST_OF_TRACE =
      Pattern.compile("[\\w.]*(?:Error|Exception|Interrupt|Exit)\\b|Caused by");

  private final LineReader reader;
  private final Alphabet alphabet;
  private final Consumer<Entry> out;
  private boolean inTrace;

  CrashLines(LineReader reader, Alphabet alphabet, Consumer<Entry> out) {
    this.reader = reader;
    this.alphabet = alphabet;
    this.out = out;
  }

  @Override
  public void read(Span line) {
    String text = line.text();
    // The first character rules out most lines, at less cost than a pattern.
    char first = text.isEmpty() ? ' ' : text.charAt(0);
    if ((first == '<' || first == '>') && CONFLICT.matcher(text).matches()) {
      reader.read(line.part(0, 0));
      out.accept(
          new Fault(
              Fault.Kind.MERGE_CONFLICT,
              line.place(),
              "git has left a conflict marker here; finish the merge"));
    } else if (inTrace && continuesTrace(text)) {
      // Only the first line of a traceback can count as a failed answer, so pass over the rest.
      out.accept(new PassedOver(PassedOver.Kind.TITLE, line));
      inTrace = Tokens.isSpace(first);
    } else {
      inTrace = (first == 'T' || first == 'E') && TRACE.matcher(text).lookingAt();
      reader.read(line);
    }
  }

  private boolean continuesTrace(String text) {
    return (Tokens.hasLetter(text) || text.contains("^"))
        && (Tokens.isSpace(text.charAt(0)) || LAST_OF_TRACE.matcher(text).lookingAt())
        && !PackedBoards.any(text, alphabet)
        && !Titles.mayBeRow(text, alphabet);
  }

  @Override
  public void finish() {
    reader.finish();
  }

  @Override
  public boolean isAtRest() {
    return !inTrace && reader.isAtRest();
  }

  @Override
  public @Nullable FreeFields freeFields() {
    return reader.freeFields();
  }
}
