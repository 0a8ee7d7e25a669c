package org.sudokuvalidator.files;

import java.io.File;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A folder of puzzles or keys, whose files pair with answers by their paths, extensions aside. */
public final class PuzzleFolder implements AutoCloseable {
  private final List<InputFile> all = new ArrayList<>();

  /** The files that may hold boards, by their paths below the folder without their extensions. */
  private final Map<String, InputFile> byStem = new HashMap<>();

  private final Set<String> claimed = ConcurrentHashMap.newKeySet();

  private @Nullable InputFile last;

  /**
   * Lists a folder. Its files may be of any kind, whatever {@code --include} says of the answers.
   */
  public PuzzleFolder(String path, Selection selection) {
    Walk walk = new Walk(List.of(path), selection.withoutIncludes());
    for (InputFile file = walk.next(); file != null; file = walk.next()) {
      if (file.standing() != InputFile.Standing.MAYBE_BARREN) {
        all.add(file);
      }
      last = file;
      if (file.standing() == InputFile.Standing.WALKED
          || file.standing() == InputFile.Standing.ON_TRIAL) {
        byStem.merge(stemOf(file.below()), file, PuzzleFolder::oneOf);
      }
    }
  }

  /**
   * A {@code 1.json} beside {@code 1.txt} may be notes, but two text files leave the puzzle in
   * doubt.
   */
  private static InputFile oneOf(InputFile first, InputFile second) {
    if (first.standing() != second.standing()) {
      return first.standing() == InputFile.Standing.WALKED ? first : second;
    }
    return InputFile.refused(
            first.name(),
            second.name() + " has the same name but for its extension; remove one of the two")
        .standing(first.standing());
  }

  /** An é is one character on Linux, and may be two on macOS. */
  private static String stemOf(String path) {
    return Normalizer.normalize(
        Selection.withoutExtension(path.replace(File.separatorChar, '/')), Normalizer.Form.NFC);
  }

  /**
   * The file for some answers, or null. For answers that were named, the longest matching end of
   * their path decides.
   */
  public @Nullable InputFile claim(InputFile answers) {
    boolean named = answers.below().isEmpty();
    String stem = stemOf(named ? answers.name() : answers.below());
    while (named && !byStem.containsKey(stem) && stem.contains("/")) {
      stem = stem.substring(stem.indexOf('/') + 1);
    }
    claimed.add(stem);
    return byStem.get(stem);
  }

  /** Why the folder is of no use, as a file whose reading fails; null if it has any puzzle. */
  public @Nullable InputFile failure() {
    return byStem.isEmpty() ? last : null;
  }

  /**
   * The files that no answer has claimed since {@link #forgetClaims}, with those that a walk passes
   * over.
   */
  public List<InputFile> unclaimed() {
    return all.stream()
        .filter(
            file ->
                file.standing() == InputFile.Standing.PASSED_OVER
                    || !claimed.contains(stemOf(file.below())))
        .toList();
  }

  public void forgetClaims() {
    claimed.clear();
  }

  @Override
  public void close() {
    all.forEach(InputFile::release);
  }
}
