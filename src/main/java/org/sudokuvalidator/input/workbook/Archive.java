package org.sudokuvalidator.input.workbook;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.io.IOUtils;
import org.sudokuvalidator.files.Explained;
import org.sudokuvalidator.files.Zip;
import org.sudokuvalidator.input.board.FileFault;

/** A zip in a temporary file. Its index is at its end, so it cannot be read as a stream. */
final class Archive implements Closeable {
  private static final int MEBIBYTE = 1024 * 1024;
  private static final int MOST_MEBIBYTES = 100;
  private static final int MOST_UNPACKED_MEBIBYTES = 1024;
  private static final int MOST_PARTS = 10_000;

  private final File file;
  private final Zip zip;

  private Archive(File file) throws FileFault, IOException {
    this.file = file;
    Refusals.limit(mebibytes((double) file.length()), MOST_MEBIBYTES, "MiB");
    zip = Zip.open(file.toPath());
    for (ZipArchiveEntry part : zip.entries()) {
      if (!Zip.isReadable(part)) {
        zip.close();
        throw part.getGeneralPurposeBit().usesEncryption()
            ? Refusals.password()
            : Refusals.otherZip();
      }
    }
  }

  static Archive of(InputStream in) throws FileFault, IOException {
    File file = temporaryFile();
    try {
      try (OutputStream out = Files.newOutputStream(file.toPath())) {
        IOUtils.copyLarge(in, out, 0, (long) MOST_MEBIBYTES * MEBIBYTE + 1);
      }
      return new Archive(file);
    } catch (FileFault | IOException e) {
      Files.delete(file.toPath());
      throw e;
    }
  }

  private static File temporaryFile() throws Explained {
    try {
      File file = Files.createTempFile("sudoku-workbook", ".zip").toFile();
      // Delete the file even if the program is interrupted.
      file.deleteOnExit();
      return file;
    } catch (IOException e) {
      throw new Explained(
          "a workbook needs a temporary file, and none can be made; name a folder for it with JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=FOLDER",
          e);
    }
  }

  private static long mebibytes(double bytes) {
    return (long) Math.ceil(bytes / MEBIBYTE);
  }

  /**
   * Refuses a workbook by its index. The size and the checksum of a part are checked as it is read.
   */
  void verify() throws FileFault, IOException {
    List<ZipArchiveEntry> parts = zip.entries();
    Refusals.limit(parts.size(), MOST_PARTS, "parts");
    double stated = parts.stream().mapToDouble(ZipArchiveEntry::getSize).sum();
    Refusals.limit(mebibytes(stated), MOST_UNPACKED_MEBIBYTES, "MiB unpacked");
    if (parts.stream().map(ZipArchiveEntry::getName).distinct().count() < parts.size()) {
      throw Refusals.damaged("two parts have one name");
    }
  }

  File file() {
    return file;
  }

  boolean has(String part) {
    return zip.entry(part) != null;
  }

  /** The parts that are not empty. */
  List<String> parts() {
    return zip.entries().stream()
        .filter(part -> part.getSize() > 0)
        .map(ZipArchiveEntry::getName)
        .toList();
  }

  /** The stream holds no file of its own, so it need not be closed. */
  InputStream open(String part) throws IOException {
    ZipArchiveEntry entry = zip.entry(part);
    if (entry == null) {
      throw Refusals.damaged(part + " is missing");
    }
    return zip.read(entry);
  }

  @Override
  public void close() throws IOException {
    zip.close();
    Files.deleteIfExists(file.toPath());
  }
}
