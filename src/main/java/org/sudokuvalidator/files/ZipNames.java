package org.sudokuvalidator.files;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/**
 * Reads the names in a zip. One that is not marked as Unicode should be CP437, but macOS and Linux
 * write UTF-8 without the mark, and Windows writes the code page of its language.
 */
final class ZipNames {
  private static final Charset CP437 = Charset.forName("IBM437");

  /** What to try before CP437, which takes any bytes. Other text is seldom good UTF-8. */
  private final List<Charset> likely;

  ZipNames(Charset encodingOfText) {
    // No name is in UTF-16, and one that was read so would lose its extension and go unchecked.
    boolean keepsAscii = new String("/.csv".getBytes(US_ASCII), encodingOfText).equals("/.csv");
    likely = keepsAscii ? List.of(UTF_8, encodingOfText) : List.of(UTF_8);
  }

  String of(ZipArchiveEntry entry) {
    boolean isUnicode = entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
    String name = isUnicode ? entry.getName() : decode(entry.getRawName());

    // Some programs on Windows put backslashes between directories.
    return name.replace('\\', '/');
  }

  private String decode(byte[] name) {
    for (Charset charset : likely) {
      try {
        return charset.newDecoder().decode(ByteBuffer.wrap(name)).toString();
      } catch (CharacterCodingException notThisOne) {
        // Try the next.
      }
    }
    return new String(name, CP437);
  }
}
