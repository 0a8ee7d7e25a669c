package org.sudokuvalidator.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.jspecify.annotations.Nullable;

/** A zip that is walked as a directory, and stays open until its last file has been read. */
public final class ZipFolder {
  /** The parts that make a zip a workbook or another office document. */
  private static final List<String> OFFICE_PARTS =
      List.of("[Content_Types].xml", "mimetype", "xl/workbook.xml");

  private final Zip zip;

  /** The walk, and each file that it has handed out and that is not yet released. */
  private final AtomicInteger users = new AtomicInteger(1);

  private ZipFolder(Zip zip) {
    this.zip = zip;
  }

  /** One file in the zip. */
  public final class Entry {
    private final ZipArchiveEntry entry;
    private final String name;

    private Entry(ZipArchiveEntry entry, String name) {
      this.entry = entry;
      this.name = name;
    }

    String name() {
      return name;
    }

    long size() {
      return Math.max(0, entry.getSize());
    }

    boolean isLink() {
      return entry.isUnixSymlink();
    }

    /** Keeps the zip open until {@link #release}. */
    Entry retained() {
      users.incrementAndGet();
      return this;
    }

    void release() {
      ZipFolder.this.release();
    }

    InputStream open() throws IOException {
      return zip.read(entry);
    }
  }

  /** Opens a file that starts as a zip does. Gives null for an office document. */
  static @Nullable ZipFolder open(Path path) throws IOException {
    Zip zip = Zip.open(path);
    if (OFFICE_PARTS.stream().allMatch(part -> zip.entry(part) == null)) {
      return new ZipFolder(zip);
    }
    zip.close();
    return null;
  }

  /** Its files, in the order that a walk of them unpacked would have. */
  List<Entry> entries(ZipNames names) {
    return zip.entries().stream()
        .map(entry -> new Entry(entry, names.of(entry)))
        .filter(entry -> !entry.name().endsWith("/"))
        .sorted(Comparator.comparing(entry -> entry.name().replace('/', '\0')))
        .toList();
  }

  void release() {
    if (users.decrementAndGet() == 0) {
      zip.close();
    }
  }
}
