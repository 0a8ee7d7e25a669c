package org.sudokuvalidator.input.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.io.input.XmlStreamReader;
import org.sudokuvalidator.files.Explained;

/** Turns text into UTF-8, so that everything after it handles one encoding. */
public final class Encodings {
  private Encodings() {}

  /** Converts text to UTF-8 and drops its byte order mark, which overrides the given encoding. */
  public static Content toUtf8(Content text, Charset encoding) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(text.stream())
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    Charset charset =
        marked.hasBOM()
            ? Charset.forName(marked.getBOMCharsetName())
            : encoding.equals(UTF_8) && text.startsWith("<?xml") ? declaredIn(text) : encoding;
    return Content.of(
        charset.equals(UTF_8)
            ? marked
            : ReaderInputStream.builder()
                .setReader(new InputStreamReader(marked, charset))
                .setCharset(UTF_8)
                .get());
  }

  /**
   * The encoding that an XML declaration names. A claim of UTF-16 is ignored, since the declaration
   * itself was readable as ASCII.
   */
  private static Charset declaredIn(Content xml) throws IOException {
    try (XmlStreamReader reader =
        XmlStreamReader.builder().setByteArray(xml.head()).setLenient(true).get()) {
      return reader.getEncoding().startsWith("UTF") ? UTF_8 : Charset.forName(reader.getEncoding());
    } catch (IOException unknown) {
      throw new Explained(
          "this XML declares an encoding that Java does not know; save it as UTF-8", unknown);
    }
  }
}
