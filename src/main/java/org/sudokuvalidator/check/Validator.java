package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.check.join.Givens;
import org.sudokuvalidator.check.join.References;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.PuzzleFolder;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Summary;

/** One run: checks each file that the paths stand for, and tells a listener in order. */
public final class Validator {
  /** One reader task takes up to this many files or bytes, since one small file is too little. */
  private static final int GROUP_FILES = 128;

  private static final long GROUP_BYTES = 128 * 1024;

  private final Settings settings;
  private final InputStream standardInput;
  private final Listener listener;
  private final Progress progress;
  private final Summary summary = new Summary();

  /** How many files in a row have just been passed over. */
  private long boardlessInARow;

  public Validator(
      Settings settings, InputStream standardInput, Listener listener, Progress progress) {
    this.settings = settings;
    this.standardInput = standardInput;
    this.listener = listener;
    this.progress = progress;
  }

  /** Throws only if the listener does. */
  public Summary run(List<String> paths) throws IOException {
    RuleFiles rules = new RuleFiles();
    if (read(rules)) {
      Settings ruled = settings.under(rules.forAll());
      try (References givens = new References(settings.givens(), ruled.forGivens(), standardInput);
          References keys =
              new References(settings.sideFiles().key(), ruled.forKeys(), standardInput);
          Workers workers = new Workers(settings.jobs())) {
        if (isUsable(givens) && isUsable(keys)) {
          dropIfWrong(keys, givens, ruled);
          checkPaths(
              paths,
              new FileChecker(
                  ruled,
                  new FileChecker.Sides(givens, keys, rules),
                  progress,
                  standardInput,
                  workers),
              givens.folder(),
              workers);
        }
      }
    }
    listener.finished(summary);
    return summary;
  }

  /** Reads the files of rules. If one is unusable, reports why and returns false. */
  private boolean read(RuleFiles rules) throws IOException {
    String path = settings.sideFiles().regions();
    try {
      if (path != null) {
        rules.addRegions(path, settings.read(), standardInput);
      }
      path = settings.sideFiles().cages();
      if (path != null) {
        rules.addCages(path, settings.read(), standardInput);
      }
      return true;
    } catch (FileFault e) {
      Ledger ledger = new Ledger(String.valueOf(path), listener, settings);
      ledger.add(e.fault().advising(" (these are the rules, so no board was checked)"));
      add(ledger.finish(""));
      return false;
    }
  }

  /** Whether the puzzles or the keys have a usable board. If not, reports why. */
  private boolean isUsable(References references) throws IOException {
    Givens file = references.file();
    PuzzleFolder folder = references.folder();
    InputFile useless =
        folder != null ? folder.failure() : file == null || file.isUsable() ? null : file.asInput();
    if (useless == null) {
      return true;
    }
    References none = new References(null, references.settings(), standardInput);
    add(
        new FileChecker(
                references.settings(),
                new FileChecker.Sides(none, none, new RuleFiles()),
                progress,
                file == null ? standardInput : file.stream(),
                new Workers(1))
            .check(useless, listener));
    if (summary.exitCode() == 0) {
      throw new IllegalStateException(references.name() + " changed while it was read");
    }
    return false;
  }

  /** Checks a single key against a single puzzle, so that a wrong key is reported only once. */
  private void dropIfWrong(References keys, References givens, Settings ruled) throws IOException {
    Board key = keys.file() == null ? null : keys.file().only();
    Board puzzle = givens.file() == null ? null : givens.file().only();
    Fault wrong = key == null || puzzle == null ? null : Marker.badKey(key, puzzle, ruled);
    if (wrong != null) {
      Ledger ledger = new Ledger(keys.name(), listener, settings);
      ledger.add(wrong);
      add(ledger.finish(""));
      keys.drop();
    }
  }

  /**
   * Checks the paths. If the givens are a folder, each folder of answers must answer every puzzle
   * in it; a file that is named directly need not.
   */
  private void checkPaths(
      List<String> paths, FileChecker checker, @Nullable PuzzleFolder puzzles, Workers workers)
      throws IOException {
    if (puzzles == null) {
      checkAll(new Walk(paths, settings.selection()), checker, workers);
      return;
    }
    for (String path : paths) {
      puzzles.forgetClaims();
      checkAll(new Walk(List.of(path), settings.selection()), checker, workers);
      for (InputFile unanswered :
          Walk.isFolder(path) ? puzzles.unclaimed() : List.<InputFile>of()) {
        add(checker.reportUnanswered(unanswered, path, listener));
      }
    }
  }

  private void checkAll(Walk walk, FileChecker checker, Workers workers) throws IOException {
    Queue<Relay> started = new ArrayDeque<>();
    for (List<InputFile> group = nextGroup(walk); !group.isEmpty(); ) {
      List<InputFile> next = nextGroup(walk);
      InputFile last = group.get(group.size() - 1);
      boolean doubtful = last.standing() == InputFile.Standing.MAYBE_BARREN;
      List<InputFile> files = doubtful ? group.subList(0, group.size() - 1) : group;
      if (workers.jobs() == 1 || (next.isEmpty() && started.isEmpty())) {
        for (InputFile file : files) {
          add(checker.check(file, listener));
        }
      } else {
        started.add(new Relay(files, checker, workers, listener.wantsEverything()));
      }
      while (started.size() > (next.isEmpty() || doubtful ? 0 : 2 * workers.jobs())) {
        for (FileResult result : started.remove().replay(listener)) {
          add(result);
        }
      }
      if (doubtful && boardlessInARow >= last.size()) {
        add(checker.check(last, listener));
      }
      group = next;
    }
  }

  private void add(@Nullable FileResult result) {
    boardlessInARow = result == null ? boardlessInARow + 1 : 0;
    if (result == null) {
      summary.addPassedOverFile();
    } else {
      summary.add(result);
    }
  }

  private static List<InputFile> nextGroup(Walk walk) {
    List<InputFile> group = new ArrayList<>();
    for (long bytes = 0; bytes < GROUP_BYTES && group.size() < GROUP_FILES; ) {
      InputFile file = walk.next();
      if (file == null) {
        break;
      }
      group.add(file);
      bytes += file.standing() == InputFile.Standing.MAYBE_BARREN ? GROUP_BYTES : file.size();
    }
    return group;
  }
}
