package org.sudokuvalidator.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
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
 * A zip of boards or a workbook, with the checks that Commons Compress leaves to its caller. It is
 * never unpacked: its entries are streamed, on any thread. {@link Reasons#forReading} words its
 * failures.
 */
public final class Zip implements Closeable {
  /** The bytes that a zip starts with, as one character each. */
  public static final String START = "PK\003\004";

  private static final int MOST_ENTRIES = 100_000;
  private static final int MOST_INDEX_MEBIBYTES = 32;

  /** Commons Compress needs further libraries for the other methods. */
  private static final Set<ZipMethod> METHODS =
      EnumSet.of(
          ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

  private final ZipFile zip;

  private Zip(ZipFile zip) {
    this.zip = zip;
  }

  /** Reads the index of a file that starts as a zip does. */
  public static Zip open(Path path) throws IOException {
    BoundedIndex file = new BoundedIndex(Files.newByteChannel(path));
    try {
      ZipFile zip = file.readIndex();
      requireWhole(Collections.list(zip.getEntriesInPhysicalOrder()));
      return new Zip(zip);
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  private static void requireWhole(List<ZipArchiveEntry> inFileOrder) throws IOException {
    // A zip that is cut off may end in the index of a zip within it, such as a workbook.
    if (inFileOrder.isEmpty() || inFileOrder.get(0).getLocalHeaderOffset() != 0) {
      throw cutOff();
    }
    long end = 0;
    for (ZipArchiveEntry entry : inFileOrder) {
      // Entries that share their bytes let a small zip unpack to terabytes.
      if (entry.getLocalHeaderOffset() < end) {
        throw new Explained(
            "the entries of this zip overlap, as only a damaged zip's or a zip bomb's do; download it again");
      }
      end = entry.getDataOffset() + entry.getCompressedSize();
    }
  }

  /** Whether an entry has neither a password nor an unusual method of compression. */
  public static boolean isReadable(ZipArchiveEntry entry) {
    return !entry.getGeneralPurposeBit().usesEncryption()
        && METHODS.contains(ZipMethod.getMethodByCode(entry.getMethod()));
  }

  public List<ZipArchiveEntry> entries() {
    return Collections.list(zip.getEntries());
  }

  public @Nullable ZipArchiveEntry entry(String name) {
    return zip.getEntry(name);
  }

  /** The content of an entry. Reading it fails at its end if its checksum is wrong. */
  public InputStream read(ZipArchiveEntry entry) throws IOException {
    if (!isReadable(entry)) {
      throw new Explained(
          entry.getGeneralPurposeBit().usesEncryption()
              ? "this file has a password in its zip; zip it again without one"
              : "this file is compressed by an unusual method; zip it again with the default one");
    }
    try {
      return new ProxyInputStream(
          ChecksumInputStream.builder()
              .setInputStream(zip.getInputStream(entry))
              .setChecksum(new CRC32())
              .setExpectedChecksumValue(entry.getCrc())
              .setCountThreshold(Math.max(1, entry.getSize()))
              .get()) {
        @Override
        protected void handleIOException(IOException e) throws IOException {
          throw damagedEntry();
        }
      };
    } catch (IOException e) {
      throw damagedEntry();
    }
  }

  private static IOException cutOff() {
    return new Explained("this zip or workbook is cut off or damaged; copy it again");
  }

  private static IOException damagedEntry() {
    return new Explained("this file is damaged in its zip; download the zip again");
  }

  /** Nothing was written, so a failure to close loses nothing. */
  @Override
  public void close() {
    IOUtils.closeQuietly(zip);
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

    ZipFile readIndex() throws IOException {
      try {
        ZipFile zip = ZipFile.builder().setSeekableByteChannel(this).get();
        isRead = true;
        return zip;
      } catch (IOException | RuntimeException e) {
        throw isTooLong() ? tooLong() : cutOff();
      }
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
      int count = super.read(buffer);
      if (!isRead) {
        bytes += count;
        entries += count == Integer.BYTES && buffer.duplicate().getInt(0) == ENTRY_MARK ? 1 : 0;
        if (isTooLong()) {
          throw tooLong();
        }
      }
      return count;
    }

    private boolean isTooLong() {
      return entries > MOST_ENTRIES || bytes > MOST_INDEX_MEBIBYTES << 20;
    }

    private static IOException tooLong() {
      return new Explained(
          String.format(
              Locale.ROOT,
              "this zip has over %,d entries, or over %d MiB of names; unpack it, or split it",
              MOST_ENTRIES,
              MOST_INDEX_MEBIBYTES));
    }
  }
}
