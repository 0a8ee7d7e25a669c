package org.sudokuvalidator.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;

/** Undoes gzip, UTF-16 and byte order marks, and refuses what is not text. */
final class TextStream {
  /** How much of a file decides what it is and how it is laid out. */
  static final int HEAD_BYTES = 64 * 1024;

  private TextStream() {}

  /** The text of a file, as UTF-8. */
  static InputStream of(InputStream file) throws IOException, FileFault {
    InputStream rest = file;
    byte[] head = rest.readNBytes(HEAD_BYTES);
    if (startsWith(head, "\u001f\u008b")) {
      rest = WholeGzipStream.of(joined(head, 0, rest));
      head = rest.readNBytes(HEAD_BYTES);
    }
    if (startsWith(head, "\u00ff\u00fe") || startsWith(head, "\u00fe\u00ff")) {
      rest = Utf16Stream.of(joined(head, 0, rest));
      head = rest.readNBytes(HEAD_BYTES);
    }
    int start = startsWith(head, "\u00ef\u00bb\u00bf") ? 3 : 0;
    ForeignFiles.refuse(new String(head, start, head.length - start, StandardCharsets.ISO_8859_1));
    return joined(head, start, rest);
  }

  private static boolean startsWith(byte[] head, String magic) {
    int length = Math.min(head.length, magic.length());
    return magic.equals(new String(head, 0, length, StandardCharsets.ISO_8859_1));
  }

  private static InputStream joined(byte[] head, int start, InputStream rest) {
    InputStream first = new ByteArrayInputStream(head, start, head.length - start);
    // Reading a terminal again after its end would wait for a second Ctrl-D.
    return head.length < HEAD_BYTES ? first : new SequenceInputStream(first, rest);
  }
}
