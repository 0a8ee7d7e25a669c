package org.sudokuvalidator.check.join;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.PuzzleFolder;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.input.board.FileFault;

/**
 * What {@code --givens} or {@code --key} names: nothing, one file for every answer, or a folder
 * with a file for each.
 */
public final class References implements AutoCloseable {
  private final String name;
  private final Settings settings;
  private @Nullable Givens file;
  private @Nullable PuzzleFolder folder;

  /** Opens a path, whose files are read with these settings. */
  public References(@Nullable String path, Settings settings, InputStream standardInput) {
    this.settings = settings;
    name = Objects.requireNonNullElse(path, "");
    if (path != null && Walk.isFolder(path)) {
      folder = new PuzzleFolder(path, settings.selection());
    } else if (path != null) {
      file = new Givens(Walk.file(path), settings, standardInput);
    }
  }

  public String name() {
    return name;
  }

  public Settings settings() {
    return settings;
  }

  public @Nullable Givens file() {
    return file;
  }

  public @Nullable PuzzleFolder folder() {
    return folder;
  }

  /** Stops using the file, which was found to be wrong. */
  public void drop() throws IOException {
    close();
    file = null;
  }

  /** The boards that go with those of one file; null if the folder has no file for it. */
  public @Nullable Join cursorFor(InputFile answers, Ledger ledger) throws FileFault {
    if (folder == null) {
      return file == null ? Join.none(ledger) : file.cursorFor(ledger);
    }
    InputFile own = folder.claim(answers);
    return own == null ? null : Join.ofFile(own, settings, ledger);
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
    if (folder != null) {
      folder.close();
    }
  }
}
