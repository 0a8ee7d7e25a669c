package org.sudokuvalidator.report;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Tally;

/** Gathers the first few things of each kind that a run passes over, and says them in two lines. */
public final class PassedOverNote implements Listener {
  private static final int MOST_NAMED = 5;
  private static final int LONGEST_NAME = 40;

  /** For each kind, the names by their form without numbers, so that a series is named once. */
  private final Map<PassedOver.Kind, Map<String, String>> named = new HashMap<>();

  private final Set<PassedOver.Kind> withMore = new HashSet<>();
  private String lastTitle = "";

  @Override
  public void filePassedOver(String path, String reason, boolean curable) {
    add(PassedOver.Kind.FILE, path, () -> path);
  }

  @Override
  public void passedOver(String path, PassedOver part) {
    boolean inSeries =
        part.kind() == PassedOver.Kind.TITLE
            && part.note().isEmpty()
            && Tokens.areAlike(part.text(), lastTitle);
    if (!inSeries && !withMore.contains(part.kind())) {
      lastTitle =
          part.kind() == PassedOver.Kind.TITLE && part.note().isEmpty() ? part.text() : lastTitle;
      String form =
          part.kind() == PassedOver.Kind.TITLE ? Tokens.withoutNumbers(part.text()) : part.text();
      add(part.kind(), form + Tokens.withoutNumbers(part.note()), () -> part.quoted(LONGEST_NAME));
    }
  }

  private void add(PassedOver.Kind kind, String form, Supplier<String> name) {
    Map<String, String> names = named.computeIfAbsent(kind, unused -> new LinkedHashMap<>());
    if (names.size() < MOST_NAMED) {
      names.computeIfAbsent(form, unused -> name.get());
    } else if (!names.containsKey(form)) {
      withMore.add(kind);
    }
  }

  /** What was passed over, and then the options that bear on it; no lines if nothing was. */
  public List<String> lines(Tally tally) {
    if (named.isEmpty()) {
      return List.of();
    }
    StringJoiner what = new StringJoiner("; ", "Passed over: ", "");
    StringJoiner options = new StringJoiner("; ", "  ", "; --strict fails on anything passed over");
    for (PassedOver.Kind kind : PassedOver.Kind.REPORTED) {
      Map<String, String> names = named.get(kind);
      if (names != null) {
        what.add(
            Phrase.count(tally.passedOver().of(kind), kind.id())
                + " ("
                + String.join(", ", names.values())
                + (withMore.contains(kind) ? ", ...)" : ")"));
        options.add(optionFor(kind));
      }
    }
    return List.of(what.toString(), options.toString());
  }

  private static String optionFor(PassedOver.Kind kind) {
    return switch (kind) {
      case FILE -> "--include or --exclude chooses files";
      case COLUMN -> "--puzzle and --answer choose columns";
      case SHEET -> "--range chooses a sheet";
      default -> "-v lists titles";
    };
  }
}
