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
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.FileFault;

/**
 * What {@code --givens} or {@code --key} names: nothing, one file for every answer, or a folder
 * with a file for each.
 */
public final class References implements AutoCloseable {
  private String name = "";
  private Settings settings = Settings.standard();
  private @Nullable SideFile file;
  private @Nullable PuzzleFolder folder;

  /** Opens a path, if there is one, whose files are read with these settings. */
  public void open(@Nullable String path, Settings reading, InputStream standardInput) {
    settings = reading;
    name = Objects.requireNonNullElse(path, "");
    if (path != null && Walk.isFolder(path)) {
      folder = new PuzzleFolder(path, settings.selection());
    } else if (path != null) {
      file = new SideFile(Walk.file(path), settings, standardInput);
    }
  }

  public String name() {
    return name;
  }

  public Settings settings() {
    return settings;
  }

  public @Nullable PuzzleFolder folder() {
    return folder;
  }

  /** The board that serves every answer, if there is just one. */
  public @Nullable Board only() {
    return file == null ? null : file.only();
  }

  /** If they have no usable board, the file whose check says why; else null. */
  public @Nullable InputFile useless() {
    return folder != null
        ? folder.failure()
        : file == null || file.isUsable() ? null : file.asInput();
  }

  /** What {@link #useless} takes as its standard input. */
  public InputStream contentOfUseless() {
    return file == null ? InputStream.nullInputStream() : file.content();
  }

  /** The boards that go with those of one file; null if the folder has no file for it. */
  public @Nullable Join joinTo(InputFile answers, Ledger ledger) throws FileFault {
    if (folder == null) {
      return new Join(file, ledger);
    }
    InputFile own = folder.claim(answers);
    return own == null
        ? null
        : new Join(new SideFile(own, settings, InputStream.nullInputStream()), ledger);
  }

  /** After this, they are as if nothing had been named. */
  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
    if (folder != null) {
      folder.close();
    }
    file = null;
    folder = null;
  }
}
