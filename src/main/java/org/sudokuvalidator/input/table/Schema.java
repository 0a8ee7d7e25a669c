package org.sudokuvalidator.input.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * What the fields of a table are for. It is inferred once, from the first records, in the same way
 * for CSV, sheets, JSON, JSON Lines and XML. A {@link RecordReader} then applies it to each record.
 */
public final class Schema {
  /** How many records show what the rest are like. */
  public static final int SAMPLE = 100;

  /** A field to read a board from. */
  record Use(String label, Role role, Finder.Seek seek, boolean required) {}

  final ReadOptions options;
  final Finder finder;
  final Map<String, Column> columns;

  /** The fields to check, with the one that gives the clues first. */
  final List<Use> uses = new ArrayList<>();

  /** Under {@code --score}, the field with the reference answer. */
  @Nullable Use key;

  /** Why the options do not fit this table, if they do not. */
  @Nullable Fault refusal;

  final String id;

  private final ReadOptions.Chosen chosen;
  private final Roles roles;
  private final @Nullable Place start;

  private Schema(
      Map<String, Column> columns, @Nullable Place start, Finder finder, ReadOptions options) {
    this.columns = columns;
    this.start = start;
    this.finder = finder;
    this.options = options;
    chosen = options.chosen();
    roles = new Roles(columns.values());
    assignRoles();
    id = idLabel();
  }

  /**
   * Infers the schema.
   *
   * @param first the first records. A header comes as a record of empty fields.
   */
  public static Schema infer(List<TableRecord> first, Finder finder, ReadOptions options) {
    Map<String, Column> columns = new LinkedHashMap<>();
    for (int record = 0; record < first.size(); record++) {
      for (Field field : first.get(record).fields()) {
        Column column = columns.computeIfAbsent(field.label(), unused -> new Column(field, true));
        if (!Vocabulary.isRule(field.name())) {
          Finder.Seek seek =
              column.meaning == Vocabulary.Meaning.NONE
                  ? Finder.Seek.ONLY_GRID
                  : Finder.Seek.under(column.meaning);
          column.add(record, field.value(), finder.find(field.value(), seek));
        }
      }
    }
    return new Schema(
        columns, first.isEmpty() ? null : first.get(0).start().place(), finder, options);
  }

  /** This schema with a role for some more fields, which no record is required to have. */
  Schema with(List<Field> late) {
    Map<String, Column> more = new LinkedHashMap<>(columns);
    for (Field field : late) {
      Column column = new Column(field, false);
      column.add(0, field.value(), finder.find(field.value(), Finder.Seek.under(column.meaning)));
      more.put(field.label(), column);
    }
    return new Schema(more, start, finder, options);
  }

  private void assignRoles() {
    List<Column> namedAnswers = named(chosen.answer());
    Column puzzle = usePuzzle(namedAnswers);
    Map<Column, Role> others = roles.beside(puzzle);
    List<Column> answers =
        others.keySet().stream().filter(column -> others.get(column) == Role.ANSWER).toList();
    if (!namedAnswers.isEmpty()) {
      namedAnswers.stream()
          .filter(column -> namedAnswers.size() == 1 || !column.equals(puzzle))
          .forEach(column -> use(column, Role.ANSWER));
      useKey(
          Roles.keyAmong(
              Stream.concat(answers.stream(), namedAnswers.stream()).distinct().toList()),
          namedAnswers);
    } else if (chosen.score()) {
      useAttempts(answers);
    } else if (options.puzzlesOnly() && puzzle == null) {
      answers.stream().limit(1).forEach(column -> use(column, Role.PLAIN));
    } else if (puzzle == null) {
      useAnswersAlone(answers);
    } else if (!chosen.skipsAnswers() && !options.puzzlesOnly()) {
      // With --mode complete, some board of the record must be complete.
      boolean needsAnswer = answers.isEmpty() && options.purpose() == ReadOptions.Purpose.ANSWERS;
      others.forEach((column, role) -> use(column, needsAnswer ? Role.ANSWER : role));
    }
  }

  /** Finds the puzzle's column, and makes it the first in use. */
  private @Nullable Column usePuzzle(List<Column> namedAnswers) {
    List<Column> namedPuzzles = named(chosen.puzzle());
    List<Column> candidates =
        !chosen.puzzle().isEmpty()
            ? namedPuzzles
            : roles.holding().stream()
                .filter(column -> !namedAnswers.contains(column) || namedAnswers.size() > 1)
                .toList();
    Column puzzle =
        namedPuzzles.size() == 1
            ? namedPuzzles.get(0)
            : roles.puzzleAmong(
                candidates, !chosen.answer().isEmpty() || chosen.scoresAgainstGivens());
    if (puzzle != null) {
      boolean labelled = puzzle.meaning != Vocabulary.Meaning.NONE || !namedPuzzles.isEmpty();
      uses.add(
          new Use(
              puzzle.label,
              Role.PUZZLE,
              labelled ? Finder.Seek.PUZZLE : Finder.Seek.ONLY_GRID,
              puzzle.required));
    }
    return puzzle;
  }

  private void use(Column column, Role role) {
    uses.add(useOf(column, role));
  }

  private static Use useOf(Column column, Role role) {
    return new Use(
        column.label,
        role,
        role == Role.COPY || role == Role.OTHER_PUZZLE ? Finder.Seek.PUZZLE : Finder.Seek.ANSWER,
        column.required);
  }

  /**
   * Assigns roles when there is no puzzle. A prediction must equal its target, but two columns that
   * are both called solution may differ.
   */
  private void useAnswersAlone(List<Column> answers) {
    if (answers.size() == 1) {
      use(answers.get(0), Vocabulary.isSureAnswer(answers.get(0).name) ? Role.ANSWER : Role.PLAIN);
      return;
    }
    Column reference =
        answers.stream().allMatch(column -> Vocabulary.isSolutionOrAnswer(column.name))
            ? null
            : Objects.requireNonNullElse(Roles.keyAmong(answers), answers.get(answers.size() - 1));
    if (reference != null) {
      use(reference, Role.KEY);
    }
    answers.stream()
        .filter(column -> !column.equals(reference))
        .forEach(column -> use(column, Role.ANSWER));
  }

  /**
   * Finds the field to score. It is never a key, unless the puzzles are given and there is no
   * other.
   */
  private void useAttempts(List<Column> answers) {
    Column reference = Roles.keyAmong(answers);
    List<Column> noKeys =
        answers.stream()
            .filter(column -> !column.equals(reference) && column.meaning != Vocabulary.Meaning.KEY)
            .toList();
    List<Column> worded =
        noKeys.stream().filter(column -> column.meaning == Vocabulary.Meaning.ATTEMPT).toList();
    List<Column> attempts =
        chosen.givens()
            ? (noKeys.isEmpty() ? answers : noKeys)
            : worded.isEmpty() ? noKeys : worded;
    boolean unnamedList =
        answers.isEmpty() && roles.holding().stream().allMatch(column -> column.name.isEmpty());
    // A lone "answer" or "target" may be the key, if another field has replies that could not be
    // used.
    boolean mayBeKey = worded.isEmpty() && (reference == null || attempts.contains(reference));
    List<Column> rivals = mayBeKey && !attempts.isEmpty() ? repliesBeside(attempts) : List.of();
    if ((attempts.size() != 1 && !chosen.givens() && !unnamedList) || !rivals.isEmpty()) {
      askWhich(Stream.concat(attempts.stream(), rivals.stream()).toList());
    }
    attempts.forEach(column -> use(column, Role.ANSWER));
    useKey(reference, attempts);
  }

  /** The unused fields that could hold replies, apart from the attempts. */
  private List<Column> repliesBeside(List<Column> attempts) {
    return columns.values().stream()
        .filter(
            column -> !attempts.contains(column) && !uses(column.label) && column.mayHoldReplies())
        .toList();
  }

  private void askWhich(List<Column> rivals) {
    String cause =
        rivals.isEmpty()
            ? "no field is clearly the attempt"
            : "several fields could be the attempt";
    List<String> likely =
        (rivals.isEmpty() ? repliesBeside(List.of()) : rivals)
            .stream().map(column -> column.label).toList();
    if (refusal == null) {
      refusal =
          new Fault(
              Fault.Kind.AMBIGUOUS_ANSWER,
              start,
              cause
                  + "; pass --answer with one of "
                  + Phrase.listed(likely.isEmpty() ? columns.keySet() : likely));
    }
  }

  private void useKey(@Nullable Column reference, List<Column> attempts) {
    key =
        chosen.score() && reference != null && !attempts.contains(reference)
            ? useOf(reference, Role.KEY)
            : null;
  }

  /**
   * The columns that a label from the user stands for: the one with that name or number, or else
   * those with boards below it, such as {@code response.content} for {@code response}.
   */
  private List<Column> named(String label) {
    if (label.isEmpty()) {
      return List.of();
    }
    String wanted = label.toLowerCase(Locale.ROOT);
    long number = Tokens.isDigits(label) ? Long.parseLong(label) : 0;
    List<Column> found =
        Stream.concat(
                columns.values().stream().filter(column -> column.label.equalsIgnoreCase(label)),
                number > 0 ? columns.values().stream().skip(number - 1) : Stream.empty())
            .limit(1)
            .toList();
    if (found.isEmpty() || roles.standsForNested(found.get(0))) {
      found =
          columns.values().stream()
              .filter(
                  column ->
                      (column.hasPlainBoards() || column.hasProse())
                          && ("." + column.label.toLowerCase(Locale.ROOT) + ".")
                              .contains("." + wanted + "."))
              .toList();
    }
    if (found.isEmpty() && refusal == null) {
      refusal = Fault.noSuchLabel(label, columns.keySet(), start);
    }
    return found;
  }

  /** Empty if no field is called id, name or title, and the user has named none. */
  private String idLabel() {
    Stream<Column> candidates =
        chosen.id().isEmpty()
            ? Vocabulary.IDS.stream()
                .flatMap(
                    name ->
                        columns.values().stream()
                            .filter(
                                column ->
                                    column.name.equalsIgnoreCase(name) && !uses(column.label)))
            : named(chosen.id()).stream();
    return candidates.map(column -> column.label).findFirst().orElse("");
  }

  boolean uses(String label) {
    for (Use use : uses) {
      if (use.label.equals(label)) {
        return true;
      }
    }
    return key != null && key.label.equals(label);
  }

  /** The labels of the fields that each record needs a board in, in the order of the columns. */
  public List<String> boardLabels() {
    return columns.keySet().stream().filter(this::uses).toList();
  }

  /** Describes the columns' roles for a verbose report. */
  public String describe() {
    return uses.size() < 2
        ? "one board a line"
        : uses.stream()
            .map(
                use ->
                    "'"
                        + use.label
                        + "' as "
                        + use.role.name().toLowerCase(Locale.ROOT).replace('_', ' '))
            .collect(Collectors.joining(", ", "a table with ", ""));
  }
}
