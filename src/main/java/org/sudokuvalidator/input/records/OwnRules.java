package org.sudokuvalidator.input.records;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.RuleEngine;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.rules.Cages;
import org.sudokuvalidator.input.rules.RegionMaps;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/**
 * The fields in which a record brings its own rules. A board is never valid by rules that were not
 * checked.
 */
public final class OwnRules {
  private OwnRules() {}

  /**
   * Whether a field is a {@code variant}, {@code cages}, {@code regions} or an ipuz {@code kind}.
   */
  public static boolean areIn(String label, Value value) {
    return mayBeIn(label)
        && (!lastKeyOf(label).equals("kind") || value.asText().text().contains("ipuz.org"));
  }

  static boolean mayBeIn(String label) {
    String name = lastKeyOf(label);
    return name.equalsIgnoreCase("variant")
        || name.equalsIgnoreCase("cages")
        || name.equalsIgnoreCase("regions")
        || name.equals("kind");
  }

  /** Under {@code --variant jigsaw}, a map counts whatever its field is called. */
  public static boolean areIn(Field field, ReadOptions options) {
    int size = options.size();
    return areIn(field.label(), field.value())
        || (options.variants().hasMapBeside()
            && RegionMaps.isMap(RegionMaps.labelsIn(field.value().asText(), size), size));
  }

  static boolean mayBeInWords(String label) {
    return Field.answersTo(label, "rules") || Field.answersTo(label, "visual_elements");
  }

  /** Whether a field is like {@code "rules": "Cells a knight's move apart differ."}. */
  static boolean areInWords(Field field) {
    return mayBeInWords(field.label()) && Tokens.hasWord(field.value().asText().text());
  }

  /** Spoils an answer that keeps the classic rules and its clues, but is not its key. */
  static Board heldToKey(Board answer, PlacedGrid puzzle, PlacedGrid key, Field words) {
    boolean inDoubt =
        answer.isFull()
            && answer.main().role() == Role.ANSWER
            && answer.main().keeps(puzzle)
            && !answer.main().keeps(key)
            && (answer.main().grid().boxHeight() == 0
                || RuleEngine.check(answer.main().grid(), Mode.COMPLETE).isEmpty());
    return inDoubt
        ? answer.spoiltBy(
            new Fault(
                Fault.Kind.BAD_RULES,
                answer.start(),
                "this answer differs from its key, and the rules in '"
                    + words.label()
                    + "' cannot be checked; if they are just the classic ones, remove that field"))
        : answer;
  }

  private static String lastKeyOf(String label) {
    return label.substring(label.lastIndexOf('.') + 1);
  }

  /** A board under the rules of some fields. It is malformed if any is unknown or wrong. */
  public static Board applied(List<Field> fields, Board board) {
    Board ruled = board;
    for (int index = 0; index < fields.size() && !ruled.isMalformed(); index++) {
      Field field = fields.get(index);
      try {
        ruled =
            isEmpty(field) ? ruled : ruled.under(read(field, fields, board.main().grid().size()));
      } catch (FileFault e) {
        return board.spoiltBy(e.fault());
      }
    }
    return ruled;
  }

  /** An editor may save a cage for each cell, all of them empty. */
  private static boolean isEmpty(Field field) {
    return field.value().asText().text().chars().noneMatch(Character::isLetterOrDigit);
  }

  private static Variants read(Field field, List<Field> all, int size) throws FileFault {
    Span text = field.value().asText();
    return switch (lastKeyOf(field.label()).toLowerCase(Locale.ROOT)) {
      case "cages" -> Cages.read(text, size);
      case "variant" ->
          named(text, all.stream().anyMatch(other -> other.answersTo("cages") && !isEmpty(other)));
      case "kind" -> ofIpuz(text);
      default -> RegionMaps.of(RegionMaps.labelsIn(text, size), text, size);
    };
  }

  private static Variants named(Span text, boolean hasCages) throws FileFault {
    Variants named =
        Variants.named(hasCages ? text.text().replaceAll("(?i)killer", "classic") : text.text());
    if (named == null) {
      throw unknown(text);
    }
    return named;
  }

  /** Reads each kind such as {@code http://ipuz.org/sudoku/hypersudoku#1}. */
  private static Variants ofIpuz(Span text) throws FileFault {
    Variants all = Variants.NONE;
    for (Matcher kind = Pattern.compile("ipuz\\.org/([^#\"]*+)").matcher(text.text());
        kind.find(); ) {
      Variants named = Variants.named(kind.group(1));
      if (named == null) {
        throw unknown(text);
      }
      all = all.plus(named);
    }
    return all;
  }

  private static FileFault unknown(Span text) {
    return new FileFault(
        new Fault(
            Fault.Kind.BAD_RULES,
            text.place(),
            "the rules of '"
                + Phrase.shortened(text.text(), 60)
                + "' are not known, so this board cannot be checked; remove the field to check the classic rules alone"));
  }
}
