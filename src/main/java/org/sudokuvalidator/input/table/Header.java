package org.sudokuvalidator.input.table;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/** A line that may name the columns of a table. */
public record Header(Span line, List<String> names) {
  /**
   * What the records of a table look like.
   *
   * @param typical the fields of one, by column
   * @param boardColumns where that one has its boards
   * @param spaced whether only spaces set fields off, so that any sentence splits into names
   */
  public record Records(List<String> typical, List<Integer> boardColumns, boolean spaced) {}

  /** The header among the lines above the first board: the first with a known name, if any has. */
  public static @Nullable Header find(List<Header> above, Records records, List<String> chosen) {
    return above.stream()
        .filter(
            line ->
                line.hasAll(chosen)
                    || (line.namesEveryColumn(records) && line.hasKnownName(records)))
        .findFirst()
        .or(
            () ->
                above.stream()
                    .filter(line -> line.namesEveryColumn(records) && line.looksLikeNames(records))
                    .findFirst())
        .orElse(null);
  }

  /** Whether it has every name that the user gave, and there is one at least. */
  public boolean hasAll(List<String> chosen) {
    List<String> wanted = chosen.stream().filter(name -> !Tokens.isDigits(name)).toList();
    return !wanted.isEmpty()
        && wanted.stream().allMatch(name -> names.stream().anyMatch(name::equalsIgnoreCase));
  }

  /** An index column may go unnamed, as in the {@code ,puzzle,solution} that pandas writes. */
  private boolean namesEveryColumn(Records records) {
    int last = Collections.max(records.boardColumns);
    return last < names.size()
        && records.boardColumns.stream().map(names::get).allMatch(Tokens::hasLetter)
        && !names.subList(1, last + 1).contains("");
  }

  /**
   * Whether it names a board column by a word that we know. {@code model_answer} does; but on its
   * own {@code My puzzles} is a title, and between spaces {@code No solution} is no pair of names.
   */
  public boolean hasKnownName(Records records) {
    List<String> own =
        records.boardColumns.stream()
            .filter(column -> column < names.size())
            .map(names::get)
            .toList();
    // "unsolved" reports a failure, but "unsolved,solved" names two columns.
    boolean namesPair =
        !records.spaced
            && own.size() > 1
            && Vocabulary.hasOnlyPuzzleWords(own.get(0))
            && Vocabulary.isSureAnswer(own.get(1))
            && !Failures.isNonAnswer(own.get(1));
    return namesPair || own.stream().anyMatch(name -> isKnownName(name, records));
  }

  private boolean isKnownName(String name, Records records) {
    if (Vocabulary.isPlainPuzzle(name)
        || (!records.spaced && Vocabulary.isSolutionOrAnswer(name) && !name.contains(" "))) {
      return true;
    }
    boolean several = records.typical.size() > 1 && names.size() > 1;
    return Vocabulary.isKnown(name)
        && (several ? looksLikeNames(records) : !name.contains(" ") && !Failures.isNonAnswer(name));
  }

  /**
   * Whether the line has several names and no data: {@code start,end}, not {@code a.txt,timeout}.
   */
  private boolean looksLikeNames(Records records) {
    List<Integer> named =
        IntStream.range(0, names.size())
            .filter(column -> !names.get(column).isEmpty())
            .boxed()
            .toList();
    return records.typical.size() > 1
        && named.size() > (records.spaced ? 2 : 1)
        && named.stream().noneMatch(column -> looksLikeData(column, records))
        && !(records.spaced && Failures.areReported(line.text()));
  }

  private boolean looksLikeData(int column, Records records) {
    String name = names.get(column);
    if (Tokens.isDigit(name.charAt(0))
        || Failures.isSpreadsheetError(name.toUpperCase(Locale.ROOT))) {
      return true;
    }
    if (records.boardColumns.contains(column)) {
      return Failures.isNonAnswer(name);
    }
    // An id such as "puzzle 1" ends in a number, as does the one under it.
    String below = column < records.typical.size() ? records.typical.get(column) : "";
    return Tokens.isDigit(name.charAt(name.length() - 1))
        && Tokens.hasLetter(below)
        && Tokens.isDigit(below.charAt(below.length() - 1));
  }
}
