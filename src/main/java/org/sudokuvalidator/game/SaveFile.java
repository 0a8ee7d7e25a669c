package org.sudokuvalidator.game;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.files.AtomicFile;

/** Writes a game in SadMan .sdk form. Every later release must open what this writes. */
final class SaveFile {
  /** Two section names, each with nine rows. */
  private static final int LINES = 20;

  private SaveFile() {}

  /** The path that a player means. No shell has seen it, so a leading ~ is still to expand. */
  static Path pathOf(String name) {
    Path path = Path.of(name);
    if (!path.startsWith("~")) {
      return path;
    }
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return Path.of(home, name.substring(1));
  }

  /** Replaces nothing but an earlier save of the same puzzle. */
  static void write(Game game, Path path) throws IOException {
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !isSaveOf(game.puzzle(), path)) {
      throw new FileSystemException(
          path.toString(), null, "it exists and is not a save of this puzzle");
    }
    String text = "[Puzzle]\n" + rows(game.puzzle()) + "[State]\n" + rows(game.state());
    try (AtomicFile file = new AtomicFile(path)) {
      file.stream().write(text.getBytes(StandardCharsets.US_ASCII));
      file.commit();
    }
  }

  private static boolean isSaveOf(Grid puzzle, Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    ChosenPuzzle saved = ChosenPuzzle.first(path.toAbsolutePath().toString());
    return puzzle.equals(saved.puzzle()) && saved.state() != null && holdsNothingElse(path);
  }

  /** Another program's file may have notes or more boards, which a save would drop. */
  private static boolean holdsNothingElse(Path path) throws IOException {
    try (Stream<String> lines = Files.lines(path, StandardCharsets.ISO_8859_1)) {
      return lines.filter(line -> !line.isBlank()).count() == LINES;
    }
  }

  private static String rows(Grid grid) {
    StringBuilder text = new StringBuilder();
    for (int[] row : grid.toArray()) {
      for (int value : row) {
        text.append(value == 0 ? "." : Integer.toString(value));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
