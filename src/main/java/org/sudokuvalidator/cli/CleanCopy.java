package org.sudokuvalidator.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.sudokuvalidator.check.Validator;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.cli.options.Request;
import org.sudokuvalidator.cli.options.UsageException;
import org.sudokuvalidator.files.AtomicFile;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.places.Extent;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Status;

/**
 * For {@code --write-valid}: notes the lines of the boards that are not valid, and then copies the
 * file without them.
 */
final class CleanCopy implements Listener {
  private static final String MARK = "\357\273\277";

  private final String source;
  private final Path target;
  private final Settings settings;
  private final BitSet dropped = new BitSet();
  private boolean anyKept;
  private boolean partlyUnchecked;

  /** Refuses anything but one file of lines, and a copy that would be written over an input. */
  CleanCopy(Request request, Path target) throws UsageException {
    this.target = target;
    settings = request.settings();
    source = request.paths().get(0);
    InputFile file = Walk.file(source);
    if (request.paths().size() > 1 || Walk.isFolder(source) || file.size() == InputFile.STREAM) {
      throw new UsageException(
          "--write-valid copies one file, which it reads twice; name just one, and no folder, zip or pipe");
    }
    try (InputStream in = file.open(InputStream.nullInputStream())) {
      if (settings.read().range() != null || !BoardSources.isLinesOfBytes(in, settings.read())) {
        throw new UsageException(
            "--write-valid leaves out lines, so it takes no workbook, JSON or XML document, UTF-16 or --range; save the boards as CSV or JSON Lines in UTF-8");
      }
    } catch (IOException reportedWhenItIsChecked) {
      partlyUnchecked = true;
    }
  }

  @Override
  public boolean wantsEverything() {
    return true;
  }

  /** The two boards of a pair share the puzzle's lines, and go together. */
  @Override
  public void board(String path, long number, BoardResult board, int listed) {
    List<Extent> extents = Extent.ofBoard(board.extents(), board.line());
    boolean kept = board.status() == Status.VALID;
    for (Extent extent : extents) {
      kept &= !dropped.get(Math.toIntExact(extent.first()));
    }
    for (int index = 0; !kept && index < extents.size(); index++) {
      dropped.set(
          Math.toIntExact(extents.get(index).first()),
          Math.toIntExact(extents.get(index).last() + 1));
    }
    anyKept |= kept;
  }

  @Override
  public void fileFault(String path, Problem problem) {
    partlyUnchecked |= !problem.rule().equals(Fault.Kind.PASSED_OVER.id());
  }

  /** Writes the copy and gives an empty text, or else says why there is none. */
  String write() throws WriteFailure {
    if (partlyUnchecked) {
      return target
          + " was not written, because a file could not be checked to its end; mend that first";
    }
    try (AtomicFile copy = new AtomicFile(target)) {
      boolean gzips = target.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
      OutputStream file = new BufferedOutputStream(copy.stream());
      try (InputStream in = Walk.file(source).open(InputStream.nullInputStream())) {
        OutputStream out = gzips ? new GZIPOutputStream(file) : file;
        copyLines(BoardSources.unzipped(in).stream(), out);
        if (out instanceof GZIPOutputStream zipped) {
          zipped.finish();
        }
        file.flush();
      }
      if (!readsAsValid(copy.draft())) {
        return target
            + " was not written, because the lines that are left would not read as valid boards; remove the reported boards by hand, with the lines about them";
      }
      LauncherWatch.exitIfOrphaned();
      copy.commit();
      return "";
    } catch (IOException e) {
      throw new WriteFailure(target.toString(), e);
    }
  }

  private void copyLines(InputStream in, OutputStream out) throws IOException {
    byte[] bytes = in.readNBytes(Content.HEAD_BYTES);
    // A byte order mark belongs to the file, and not to its first line.
    if (dropped.get(1) && new String(bytes, ISO_8859_1).startsWith(MARK)) {
      out.write(MARK.getBytes(ISO_8859_1));
    }
    int line = 1;
    byte last = 0;
    for (; bytes.length > 0; bytes = in.readNBytes(Content.HEAD_BYTES)) {
      int kept = 0;
      for (byte b : bytes) {
        line += last == '\n' || (last == '\r' && b != '\n') ? 1 : 0;
        last = b;
        if (!dropped.get(line)) {
          bytes[kept++] = b;
        }
      }
      out.write(bytes, 0, kept);
    }
  }

  /**
   * What is left of a damaged grid could join its neighbour. With side files the places no longer
   * match.
   */
  private boolean readsAsValid(Path draft) throws IOException {
    if (!anyKept
        || dropped.isEmpty()
        || settings.givens() != null
        || settings.sideFiles().regions() != null
        || settings.sideFiles().key() != null) {
      return true;
    }
    return new Validator(
                settings.unreported(),
                InputStream.nullInputStream(),
                new Listener() {},
                new Progress())
            .run(List.of(draft.toString()))
            .exitCode()
        == 0;
  }
}
