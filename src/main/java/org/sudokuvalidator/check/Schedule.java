package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Summary;

/** Shares the files of a walk among the workers, and reports them in the walk's order. */
final class Schedule {
  /** One reader task takes up to this many files or bytes, since one small file is too little. */
  private static final int GROUP_FILES = 128;

  private static final long GROUP_BYTES = 128 * 1024;

  private final FileChecker checker;
  private final Workers workers;
  private final Listener listener;
  private final Summary summary;

  /** How many files in a row have just been passed over. */
  private long boardlessInARow;

  Schedule(FileChecker checker, Workers workers, Listener listener, Summary summary) {
    this.checker = checker;
    this.workers = workers;
    this.listener = listener;
    this.summary = summary;
  }

  /** Ends early only if memory runs out, since each further file could take as long to fail. */
  void checkAll(Walk walk) throws IOException {
    Queue<Relay> started = new ArrayDeque<>();
    for (List<InputFile> group = nextGroup(walk); !group.isEmpty(); ) {
      List<InputFile> next = checker.ranOutOfMemory() ? List.of() : nextGroup(walk);
      InputFile last = group.get(group.size() - 1);
      boolean doubtful = last.standing() == InputFile.Standing.MAYBE_BARREN;
      start(doubtful ? group.subList(0, group.size() - 1) : group, next.isEmpty(), started);
      while (started.size() > (next.isEmpty() || doubtful ? 0 : workers.jobs() + 1)) {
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

  private void start(List<InputFile> files, boolean areLast, Queue<Relay> started)
      throws IOException {
    if (workers.jobs() == 1 || checker.needsOrder() || (areLast && started.isEmpty())) {
      for (InputFile file : files) {
        add(checker.check(file, listener));
      }
    } else {
      started.add(new Relay(files, checker, workers, listener.wantsEverything()));
    }
  }

  /** Counts a file, or one that was passed over if there is no result. */
  void add(@Nullable FileResult result) {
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
