package org.sudokuvalidator.input.workbook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.bytes.BadBytes;

/** A zip in a temporary file. Its index is at its end, so it cannot be read as a stream. */
final class Archive implements Closeable {
  private static final int MEBIBYTE = 1024 * 1024;
  private static final int MOST_MEBIBYTES = 100;
  private static final int MOST_UNPACKED_MEBIBYTES = 1024;
  private static final int MOST_PARTS = 10_000;

  private final File file;
  private final ZipFile zip;

  private Archive(File file) throws FileFault, IOException {
    this.file = file;
    Refusals.limit(mebibytes((double) file.length()), MOST_MEBIBYTES, "MiB");
    try {
      // ISO-8859-1 can decode any name, and the parts of a workbook have ASCII names.
      zip = new ZipFile(file, ISO_8859_1);
    } catch (IOException e) {
      String reason = String.valueOf(e.getMessage());
      if (reason.contains("encrypted entry") || reason.contains("compression method")) {
        throw Refusals.otherZip();
      }
      throw Refusals.damaged(e);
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

  private static File temporaryFile() throws BadBytes {
    try {
      File file = Files.createTempFile("sudoku-workbook", ".zip").toFile();
      // Delete the file even if the program is interrupted.
      file.deleteOnExit();
      return file;
    } catch (IOException e) {
      throw new BadBytes(
          "a workbook needs a temporary file, and none can be made; name a folder for it with JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=FOLDER",
          e);
    }
  }

  private static long mebibytes(double bytes) {
    return (long) Math.ceil(bytes / MEBIBYTE);
  }

  /** Unpacks every part, since the readers of zips check neither sizes nor checksums. */
  void verify() throws FileFault, IOException {
    Refusals.limit(zip.size(), MOST_PARTS, "parts");
    double stated = zip.stream().mapToDouble(ZipEntry::getSize).sum();
    Refusals.limit(mebibytes(stated), MOST_UNPACKED_MEBIBYTES, "MiB unpacked");
    Set<String> names = new HashSet<>();
    for (ZipEntry part : Collections.list(zip.entries())) {
      try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(part), new CRC32())) {
        if (!names.add(part.getName())
            || in.skip(part.getSize() + 1) != part.getSize()
            || in.getChecksum().getValue() != part.getCrc()) {
          throw new ZipException(part.getName() + " is not as the index says");
        }
      } catch (IOException e) {
        throw Refusals.damaged(e);
      }
    }
  }

  File file() {
    return file;
  }

  boolean has(String part) {
    return zip.getEntry(part) != null;
  }

  /** The parts that are not empty. */
  List<String> parts() {
    return zip.stream().filter(part -> part.getSize() > 0).map(ZipEntry::getName).toList();
  }

  /** The stream is closed with the archive, at the latest. */
  InputStream open(String part) throws IOException {
    if (!has(part)) {
      throw Refusals.damaged(part + " is missing");
    }
    return zip.getInputStream(zip.getEntry(part));
  }

  @Override
  public void close() throws IOException {
    zip.close();
    Files.deleteIfExists(file.toPath());
  }
}
