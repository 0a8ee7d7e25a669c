package org.sudokuvalidator.input.sequence;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.grids.Candidate;
import org.sudokuvalidator.input.grids.Findings;
import org.sudokuvalidator.input.lexer.Comments;
import org.sudokuvalidator.input.lexer.Words;
import org.sudokuvalidator.input.places.Extent;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Takes the boards and the words of a text, and gives each board with its title. Other words are
 * passed over, unless {@link Absences} finds that they stand for a board.
 */
public final class Sequence implements Findings {
  /**
   * A log may have any number of lines between boards. Past these, only the telling ones are held.
   */
  private static final int MOST_HELD = 1000;

  private final ReadOptions options;
  private final Headings headings;
  private final Consumer<Entry> out;

  /** The first boards, until there are enough to show the habits. */
  private final List<Stretch> first = new ArrayList<>();

  private @Nullable Absences absences;
  private @Nullable Stretch previous;
  private List<Words> lines = new ArrayList<>();
  private Title lastTitle = Title.NONE;
  private boolean toldOfFields;

  /** The sheet's name titles any board that has no title of its own. */
  public Sequence(Title sheet, ReadOptions options, Consumer<Entry> out) {
    this.options = options;
    this.out = out;
    headings = new Headings(sheet, options);
  }

  @Override
  public void words(Words words) {
    lines.add(words);
    if (lines.size() > 2 * MOST_HELD) {
      thinOut();
    }
  }

  @Override
  public void board(Candidate candidate) {
    Stretch stretch = new Stretch(lines, candidate, candidate.read());
    lines = new ArrayList<>(2);
    if (absences != null) {
      close(gapOf(stretch.above(), stretch), absences);
      return;
    }
    first.add(stretch);
    if (first.size() == Habits.SAMPLE) {
      learnHabits();
    }
  }

  @Override
  public void passedOver(PassedOver part) {
    out.accept(part);
  }

  /** Ends the text. If it had no board, its words are of no interest. */
  public void finish() {
    learnHabits();
    if (absences != null) {
      close(gapOf(lines, null), absences);
    }
  }

  private void learnHabits() {
    if (absences == null && !first.isEmpty()) {
      Absences learnt = new Absences(Habits.of(first, lines), first.get(0).above(), options);
      absences = learnt;
      for (Stretch stretch : first) {
        close(gapOf(stretch.above(), stretch), learnt);
      }
      first.clear();
    }
  }

  private Gap gapOf(List<Words> words, @Nullable Stretch next) {
    List<Title> titles = new ArrayList<>(words.size());
    for (Words line : words) {
      lastTitle = lastTitle.next(line.text(), options.chosen());
      titles.add(lastTitle);
    }
    return new Gap(words, titles, previous, next);
  }

  private void thinOut() {
    learnHabits();
    Gap old = gapOf(lines.subList(0, MOST_HELD), null);
    Map<Integer, Found> absent = absences == null ? Map.of() : absences.inList(old, Gap.NONE);
    List<Words> telling = new ArrayList<>();
    for (int index = 0; index < MOST_HELD; index++) {
      Words words = lines.get(index);
      if (absent.containsKey(index)) {
        out.accept(absent.get(index));
      } else if (telling.size() < 2
          && (old.titles().get(index).says() != Title.Says.NOTHING || words.reportFailure())) {
        telling.add(words);
      } else {
        passOver(words);
      }
    }
    old.lines().clear();
    lines.addAll(0, telling);
  }

  /** Judges the words of a gap, and then passes on the board under them, if there is one. */
  private void close(Gap gap, Absences judge) {
    Stretch next = gap.next();
    Title own = next == null ? Title.NONE : headings.onLineOf(next);
    int heading = own.says() == Title.Says.NOTHING ? gap.heading() : Gap.NONE;
    Map<Integer, Found> absent = judge.in(gap, heading);
    passOnWords(gap, absent, heading);
    if (next == null) {
      return;
    }
    int lastLine = gap.lines().size() - 1;
    boolean titled = heading != Gap.NONE && !absent.containsKey(heading);
    Title last =
        lastLine < 0 || absent.containsKey(lastLine) ? Title.NONE : gap.titles().get(lastLine);
    Title title =
        headings.titleOf(next.board(), own, titled ? gap.titles().get(heading) : Title.NONE, last);
    PassedOver unlessPaired =
        titled ? reportOn(gap.lines().get(heading), previous == null && gap.isInList()) : null;
    if (unlessPaired != null && !judge.isTitle(gap, heading)) {
      out.accept(unlessPaired);
      unlessPaired = null;
    }
    Span top = titled ? judge.topOf(gap, heading, next) : next.board().at();
    out.accept(
        new Found(
            next.board()
                .called(headings.idOf(own, last))
                .spanning(List.of(new Extent(top.line(), next.candidate().lastRow().line()))),
            title,
            Found.Kind.BOARD,
            unlessPaired));
    judgeRestOfLine(next);
    previous = next;
  }

  /** Passes on each line of a gap but its heading, as a missing board or as passed over. */
  private void passOnWords(Gap gap, Map<Integer, Found> absent, int heading) {
    for (int index = 0; index < gap.lines().size(); index++) {
      if (absent.containsKey(index)) {
        out.accept(absent.get(index));
      } else if (index != heading) {
        passOver(gap.lines().get(index));
      }
    }
  }

  /** A failure beside a lone puzzle stands for its answer: {@code 53..7... -> no solution}. */
  private void judgeRestOfLine(Stretch stretch) {
    Candidate candidate = stretch.candidate();
    String after = Tokens.unpadded(candidate.after().text());
    if (stretch.board().isUnfinished()
        && candidate.isOnOneLine()
        && (Failures.areReported(after) || Failures.areReported(candidate.before()))) {
      out.accept(Found.missing(candidate.after().trimmed(), Title.NONE, Found.FAILURE));
    } else if (!toldOfFields
        && !options.chosen().namesBoards()
        && options.alphabet().hasLetterOrValue(after)) {
      toldOfFields = true;
      out.accept(new PassedOver(PassedOver.Kind.COLUMN, after, candidate.after().place()));
    }
  }

  private void passOver(Words words) {
    PassedOver part = reportOn(words, false);
    if (part != null) {
      out.accept(part);
    }
  }

  /** How words are reported if they are passed over; null if they need no mention. */
  private @Nullable PassedOver reportOn(Words words, boolean overList) {
    if (words.kind() == Words.Kind.COMMENT) {
      return Comments.passedOver(words.line(), options.shape());
    }
    if (words.kind() == Words.Kind.PLACEHOLDER || options.chosen().namesBoards()) {
      return null;
    }
    // A section of a saved game, or the start of an array in code, is part of its board.
    String text = words.text();
    if (text.equalsIgnoreCase("[puzzle]") || text.endsWith("[") || text.endsWith("{")) {
      return new PassedOver(PassedOver.Kind.HEADER, words.line());
    }
    return new PassedOver(
        overList ? PassedOver.kindAboveList(text) : PassedOver.Kind.TITLE, words.line());
  }
}
