package org.sudokuvalidator.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.cli.Run.validate;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sudokuvalidator.cli.Run;

class ZipTest {
  private static final byte[] BOARD = SOLUTION.getBytes(UTF_8);

  @TempDir Path root;

  /** An uncompressed zip with the same content under each name. No name is flagged as UTF-8. */
  private static byte[] zip(byte[] content, ZipEntry... entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, ISO_8859_1)) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (ZipEntry entry : entries) {
        zip.putNextEntry(entry);
        zip.write(content);
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] workbook() throws IOException {
    try (InputStream in = ZipTest.class.getResourceAsStream("/workbooks/libreoffice.xlsx")) {
      return in.readAllBytes();
    }
  }

  private Path write(byte[] zip) throws IOException {
    return Files.write(root.resolve("class.zip"), zip);
  }

  @Test
  void aZipThatIsCutOffDoesNotOpenAsAZipWithinIt() throws IOException {
    for (byte[] inner : List.of(workbook(), zip(BOARD, new ZipEntry("a.txt")))) {
      byte[] whole = zip(inner, new ZipEntry("1.xlsx"), new ZipEntry("2.xlsx"));
      byte[] cut = Arrays.copyOf(whole, whole.length / 2 + 20);
      Path file = write(cut);
      for (Run run :
          List.of(
              validate(file),
              validate(new ByteArrayInputStream(cut), "-"),
              validate("--givens", file, "samples/solved.csv"))) {
        assertThat(run.exit()).isEqualTo(4);
        assertThat(run.out()).contains("unreadable: this zip or workbook is cut off", "0 boards");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Müller,IBM437,UTF-8",
    "Möller,IBM437,UTF-8",
    "Müller,UTF-8,UTF-8",
    "Müller,UTF-8,windows-1252",
    "Müller,windows-1252,windows-1252",
    "Müller,IBM437,windows-1252",
    "Иванов,IBM866,IBM866",
    "表,Shift_JIS,Shift_JIS",
    "Müller,IBM437,UTF-16LE"
  })
  void aNameWithNoFlagKeepsItsLetters(String name, Charset written, Charset encoding)
      throws IOException {
    String raw = new String((name + ".txt").getBytes(written), ISO_8859_1);
    Path zip = write(zip(SOLUTION.getBytes(encoding), new ZipEntry(raw)));
    assertThat(validate("-f", "csv", "--encoding", encoding, zip).out())
        .contains("class.zip/" + name + ".txt,1,1,,valid");
  }

  @Test
  void aUnicodeFieldGivesTheName() throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry("_.txt");
    entry.addExtraField(new UnicodePathExtraField("Ж.txt", "_.txt".getBytes(UTF_8)));
    assertThat(validate("-f", "csv", write(zip(BOARD, entry))).out()).contains("class.zip/Ж.txt,");
  }

  @Test
  void backslashesFromWindowsSeparateDirectories() throws IOException {
    Path zip = write(zip(BOARD, new ZipEntry("A\\"), new ZipEntry("A\\b.txt")));
    assertThat(validate("-f", "csv", zip).out()).hasLineCount(2).contains("class.zip/A/b.txt,");
  }

  @Test
  void aDotAndABackslashDoNotHideAFile() throws IOException {
    assertThat(validate("-f", "csv", write(zip(BOARD, new ZipEntry(".\\A/b.txt")))).out())
        .contains("A/b.txt,1,");
  }

  @Test
  void aWorkbookWithAPasswordOnItsZipIsUnsupported() throws IOException {
    byte[] book = workbook();
    // The first flag of its first entry in the index.
    book[new String(book, ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;
    Run run = validate(write(book));
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("unsupported-file: this file has a password");
  }
}
