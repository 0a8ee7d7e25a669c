package org.sudokuvalidator.input.records;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * What the fields of a table are for. It is inferred once, from the first records, in the same way
 * for CSV, sheets, JSON, JSON Lines and XML. A {@link RecordReader} applies it to each record.
 */
public final class Schema {
  /** How many records show what the rest are like. */
  public static final int SAMPLE = 100;

  /**
   * A field to read a board from.
   *
   * @param vague whether nothing shows it to be a prompt or a reply
   */
  public record Use(String label, Role role, boolean required, boolean vague) {}

  private final ReadOptions options;
  private final ReadOptions.Chosen chosen;
  private final Map<String, Column> columns;
  private final Roles roles;
  private final Span start;

  /** The fields to check, with the one that gives the clues first. */
  private final List<Use> uses = new ArrayList<>();

  /** The label of the reference solution; empty if there is none. */
  private String key = "";

  /**
   * The fields that have only repeated an attempt so far, as when a log stores a reply three times.
   */
  private final List<String> twins = new ArrayList<>();

  private final String id;
  private final boolean rulesInWords;

  private Schema(Map<String, Column> columns, Span start, ReadOptions options) throws FileFault {
    this.columns = columns;
    this.start = start;
    this.options = options;
    chosen = options.chosen();
    roles = new Roles(columns.values());
    assignRoles();
    id = idLabel();
    rulesInWords = columns.keySet().stream().anyMatch(OwnRules::mayBeInWords);
  }

  /**
   * Infers the schema.
   *
   * @param header the fields that a header declares, whose values do not count
   * @param first the first records, of which there must be one
   * @throws FileFault if the options do not fit them
   */
  static Schema infer(
      List<Field> header, List<FieldSet> first, FieldReader reader, ReadOptions options)
      throws FileFault {
    Map<String, Column> columns = new LinkedHashMap<>();
    header.forEach(field -> columns.putIfAbsent(field.label(), new Column(field, true)));
    for (int record = 0; record < first.size(); record++) {
      for (Field field : first.get(record).fields()) {
        Column column = columns.computeIfAbsent(field.label(), unused -> new Column(field, true));
        if (!OwnRules.areIn(field, options)) {
          column.add(record, field.value(), reader);
        }
      }
    }
    return new Schema(columns, first.get(0).start(), options);
  }

  /** The schema for one record that has boards or failures where the first records had none. */
  Schema with(List<Field> late, FieldReader reader) throws FileFault {
    Map<String, Column> more = new LinkedHashMap<>(columns);
    for (Field field : late) {
      Column column = new Column(field, false);
      column.add(0, field.value(), reader);
      more.put(field.label(), column);
    }
    return new Schema(more, start, options);
  }

  private void assignRoles() throws FileFault {
    List<Column> namedAnswers = named(chosen.answer());
    Column puzzle = puzzleColumn(namedAnswers);
    Map<Column, Role> others = roles.beside(puzzle);
    List<Column> answers =
        others.keySet().stream().filter(column -> others.get(column) == Role.ANSWER).toList();
    List<Column> attempts =
        namedAnswers.stream()
            .filter(column -> namedAnswers.size() == 1 || !column.equals(puzzle))
            .toList();
    if (attempts.isEmpty() && chosen.score()) {
      attempts = attemptsAmong(answers);
    }
    Column reference =
        roles.keyAmong(Stream.concat(answers.stream(), attempts.stream()).distinct().toList());
    key = reference == null || attempts.contains(reference) ? "" : reference.label;
    if (puzzle != null) {
      use(puzzle, Role.PUZZLE);
    }
    if (!attempts.isEmpty()) {
      attempts.forEach(column -> use(column, Role.ANSWER));
    } else if (puzzle == null) {
      useWithoutPuzzle(
          options.puzzlesOnly() ? answers.stream().limit(1).toList() : answers, reference);
    } else if (!chosen.skipsAnswers() && !options.puzzlesOnly()) {
      // With --mode complete, some board of the record must be complete.
      boolean needsAnswer = answers.isEmpty() && options.expectsAnswers();
      others.forEach((column, role) -> use(column, needsAnswer ? Role.ANSWER : role));
    } else if (options.puzzlesOnly()) {
      others.keySet().stream()
          .filter(column -> others.get(column) == Role.OTHER_PUZZLE)
          .forEach(column -> use(column, Role.OTHER_PUZZLE));
    }
  }

  private @Nullable Column puzzleColumn(List<Column> namedAnswers) throws FileFault {
    List<Column> named = named(chosen.puzzle());
    if (named.size() == 1) {
      return named.get(0);
    }
    List<Column> candidates = named.isEmpty() ? holdingOtherThan(namedAnswers) : named;
    // Under --givens, the only board of a record is an answer, whatever it is called.
    boolean lone =
        chosen.givens()
            && candidates.size() == 1
            && namedAnswers.isEmpty()
            && roles.beside(candidates.get(0)).isEmpty();
    return lone
        ? null
        : roles.puzzleAmong(candidates, !namedAnswers.isEmpty() || chosen.scoresAgainstGivens());
  }

  /**
   * A label for several columns, such as {@code game} for {@code game.start} and {@code game.end},
   * may cover the puzzle too.
   */
  private List<Column> holdingOtherThan(List<Column> namedAnswers) {
    return roles.holding().stream()
        .filter(column -> namedAnswers.size() > 1 || !namedAnswers.contains(column))
        .toList();
  }

  private void use(Column column, Role role) {
    boolean vague =
        roles.holding().size() == 1
            && !Vocabulary.isKnown(column.name)
            && !chosen.namesBoards()
            && !chosen.givens();
    uses.add(new Use(column.label, role, column.required, vague));
  }

  /**
   * A prediction must equal its target, but two columns that are both called solution may differ.
   */
  private void useWithoutPuzzle(List<Column> answers, @Nullable Column reference) {
    if (answers.size() == 1) {
      use(
          answers.get(0),
          Vocabulary.isSureAnswer(answers.get(0).name) && !options.puzzlesOnly()
              ? Role.ANSWER
              : Role.PLAIN);
      return;
    }
    Column first =
        answers.stream().allMatch(column -> Vocabulary.isSolutionOrAnswer(column.name))
            ? null
            : Objects.requireNonNullElse(reference, answers.get(answers.size() - 1));
    if (first != null) {
      use(first, Role.KEY);
    }
    answers.stream()
        .filter(column -> !column.equals(first))
        .forEach(column -> use(column, Role.ANSWER));
  }

  /**
   * The field to score. A lone "answer" may be the key, if another field has replies with no grid.
   */
  private List<Column> attemptsAmong(List<Column> answers) throws FileFault {
    List<Column> attempts = new ArrayList<>();
    for (Column column : roles.attemptsAmong(answers, chosen.givens())) {
      if (attempts.stream().anyMatch(column::isCopyOf)) {
        twins.add(column.label);
      } else {
        attempts.add(column);
      }
    }
    List<Column> rivals = rivalsFor(attempts, answers.size());
    boolean isList =
        answers.isEmpty() && roles.holding().stream().allMatch(column -> column.name.isEmpty());
    boolean mayAllBeScored = chosen.givens() ? !attempts.isEmpty() : attempts.size() == 1;
    if (isList || (mayAllBeScored && rivals.size() == attempts.size())) {
      return attempts;
    }
    throw new FileFault(unclearAttempt(rivals));
  }

  /** The attempts and, beside a lone "answer", any "response" that has only sentences. */
  private List<Column> rivalsFor(List<Column> attempts, int answers) {
    boolean mayBeKey = answers < 2 && attempts.stream().noneMatch(this::isCalledAttempt);
    return columns.values().stream()
        .filter(
            column ->
                attempts.contains(column)
                    || (mayBeKey && column.hasSentences() && isCalledAttempt(column)))
        .toList();
  }

  private boolean isCalledAttempt(Column column) {
    return roles.meaningOf(column) == Vocabulary.Meaning.ATTEMPT;
  }

  private Fault unclearAttempt(List<Column> rivals) {
    String cause =
        rivals.size() > 1
            ? "several fields could be the attempt"
            : "no field is clearly the attempt";
    Collection<String> labels =
        rivals.isEmpty() ? columns.keySet() : rivals.stream().map(column -> column.label).toList();
    return new Fault(
        Fault.Kind.AMBIGUOUS_ANSWER,
        start.place(),
        cause + "; pass --answer with one of " + Phrase.listed(labels));
  }

  /**
   * The columns that a label from the user stands for: the one with that name or number, or else
   * those with boards below it, such as {@code response.content} for {@code response}.
   */
  private List<Column> named(String label) throws FileFault {
    if (label.isEmpty()) {
      return List.of();
    }
    Stream<Column> numbered =
        Tokens.isDigits(label)
            ? columns.values().stream().skip(Long.parseLong(label) - 1)
            : Stream.empty();
    List<Column> found =
        Stream.concat(
                columns.values().stream().filter(column -> column.label.equalsIgnoreCase(label)),
                numbered)
            .limit(1)
            .toList();
    if (found.isEmpty() || roles.standsForNested(found.get(0))) {
      found =
          columns.values().stream()
              .filter(column -> column.hasBoards() && Field.answersTo(column.label, label))
              .toList();
    }
    if (found.isEmpty()) {
      throw new FileFault(Fault.noSuchLabel(label, columns.keySet(), start.place()));
    }
    return found;
  }

  private String idLabel() throws FileFault {
    Stream<Column> usual =
        Vocabulary.IDS.stream()
            .flatMap(
                name ->
                    columns.values().stream()
                        .filter(
                            column -> column.name.equalsIgnoreCase(name) && !reads(column.label)));
    // The givens need not have the field that names the answers.
    boolean unnamed =
        chosen.id().isEmpty()
            || (options.isSideFile()
                && columns.keySet().stream().noneMatch(chosen.id()::equalsIgnoreCase));
    return (unnamed ? usual : named(chosen.id()).stream())
        .map(column -> column.label)
        .findFirst()
        .orElse("");
  }

  /** Whether some record may bring rules that cannot be checked. */
  boolean hasRulesInWords() {
    return rulesInWords;
  }

  List<String> twins() {
    return twins;
  }

  public List<Use> uses() {
    return uses;
  }

  String key() {
    return key;
  }

  /** The label of the field that names a record; empty if there is none. */
  String id() {
    return id;
  }

  /** Whether a field is checked, or is the key of a score. */
  boolean reads(String label) {
    for (Use use : uses) {
      if (use.label.equals(label)) {
        return true;
      }
    }
    return chosen.score() && key.equals(label);
  }

  /** The column with a label, if the first records had it. */
  @Nullable Column column(String label) {
    return columns.get(label);
  }

  /** The roles of the columns, for a verbose report. */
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
