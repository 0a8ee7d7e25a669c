package org.sudokuvalidator.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.channels.FilterSeekableByteChannel;
import org.apache.commons.io.input.ChecksumInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A zip that is walked as a directory. It is never unpacked: its entries are streamed, on any
 * thread.
 */
public final class ZipFolder {
  private static final int MOST_ENTRIES = 100_000;
  private static final int MOST_INDEX_BYTES = 32 << 20;

  /** The parts that make a zip a workbook or another office document. */
  private static final List<String> OFFICE_PARTS =
      List.of("[Content_Types].xml", "mimetype", "xl/workbook.xml");

  /** Commons Compress needs further libraries for the other methods. */
  private static final Set<ZipMethod> METHODS =
      EnumSet.of(
          ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

  private final ZipFile zip;

  /** The walk, and each file that it has handed out and that is not yet released. */
  private final AtomicInteger users = new AtomicInteger(1);

  private ZipFolder(ZipFile zip) {
    this.zip = zip;
  }

  /** One file in the zip. */
  public final class Entry {
    private final ZipArchiveEntry entry;

    private Entry(ZipArchiveEntry entry) {
      this.entry = entry;
    }

    String name() {
      return entry.getName();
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
      if (entry.getGeneralPurposeBit().usesEncryption()) {
        throw new Reasons.Explained(
            "this file has a password in its zip; zip it again without one");
      }
      if (!METHODS.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
        throw new Reasons.Explained(
            "this file is compressed by an unusual method; zip it again with the default one");
      }
      try {
        // ZipFile checks no checksum by itself.
        return new ProxyInputStream(
            ChecksumInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .setCountThreshold(Math.max(1, entry.getSize()))
                .get()) {
          @Override
          protected void handleIOException(IOException e) throws IOException {
            throw damaged();
          }
        };
      } catch (IOException e) {
        throw damaged();
      }
    }
  }

  private static IOException damaged() {
    return new Reasons.Explained("this file is damaged in its zip; download the zip again");
  }

  /**
   * Opens a file that starts as a zip does. Gives null for an office document, and for a zip whose
   * index is lost, which the workbook reader then explains.
   *
   * @throws IOException if it is past the limits
   */
  static @Nullable ZipFolder open(Path path) throws IOException {
    BoundedIndex channel = new BoundedIndex(Files.newByteChannel(path));
    ZipFolder folder = null;
    try {
      ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get();
      channel.isRead = true;
      if (OFFICE_PARTS.stream().allMatch(part -> zip.getEntry(part) == null)) {
        requireNoOverlap(zip);
        folder = new ZipFolder(zip);
      }
    } catch (IOException | RuntimeException e) {
      if (e instanceof Reasons.Explained || channel.isTooLong()) {
        throw e instanceof Reasons.Explained overlap
            ? overlap
            : new Reasons.Explained(
                String.format(
                    Locale.ROOT,
                    "this zip has over %,d entries, or over 32 MiB of names; unpack it, or split it",
                    MOST_ENTRIES));
      }
    } finally {
      if (folder == null) {
        channel.close();
      }
    }
    return folder;
  }

  /** Entries that share their bytes let a small zip unpack to terabytes. */
  private static void requireNoOverlap(ZipFile zip) throws IOException {
    long end = 0;
    for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
      if (entry.getLocalHeaderOffset() < end) {
        throw new Reasons.Explained(
            "the entries of this zip overlap, as only a damaged zip's or a zip bomb's do; download it again");
      }
      end = entry.getDataOffset() + entry.getCompressedSize();
    }
  }

  /** Its files, in the order that a walk of them unpacked would have. */
  List<Entry> entries() {
    return Collections.list(zip.getEntries()).stream()
        .filter(entry -> !entry.isDirectory())
        .map(Entry::new)
        .sorted(Comparator.comparing(entry -> entry.name().replace('/', '\0')))
        .toList();
  }

  void release() {
    if (users.decrementAndGet() == 0) {
      IOUtils.closeQuietly(zip);
    }
  }

  /** Stops ZipFile, which holds the whole index, as soon as it has read too much of one. */
  private static final class BoundedIndex extends FilterSeekableByteChannel<SeekableByteChannel> {
    /** Each entry of the index starts with these four bytes. */
    private static final int ENTRY_MARK = 0x504b0102;

    private boolean isRead;
    private long entries;
    private long bytes;

    BoundedIndex(SeekableByteChannel file) {
      super(file);
    }

    boolean isTooLong() {
      return entries > MOST_ENTRIES || bytes > MOST_INDEX_BYTES;
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
      int count = super.read(buffer);
      if (!isRead) {
        bytes += count;
        entries += count == Integer.BYTES && buffer.duplicate().getInt(0) == ENTRY_MARK ? 1 : 0;
        if (isTooLong()) {
          throw new IOException("too long an index");
        }
      }
      return count;
    }
  }
}
