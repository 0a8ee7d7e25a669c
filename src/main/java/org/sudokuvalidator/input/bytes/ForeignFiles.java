package org.sudokuvalidator.input.bytes;

import java.util.Optional;

/** Recognizes unsupported formats, such as PDF, so that the error message can name them. */
public final class ForeignFiles {
  /** The description of a file with zero bytes, which is the one that an encoding may cure. */
  public static final String BINARY_OR_UTF_16 =
      "binary data, or UTF-16 without a byte order mark; save it as CSV in UTF-8";

  private static final String SAVE_AS_CSV = "; save it as CSV";
  private static final String TYPE_IT = "; type the board into a CSV or text file";
  private static final String UNPACK = "; unpack it first";

  private static final int TAR_MAGIC_AT = 257;
  private static final String[][] MAGIC = {
    {"PK\005\006", "an empty zip; zip the boards again"},
    {"PK", "a zip file" + UNPACK},
    {
      "\320\317\021\340",
      "an Excel 97-2003 workbook, one with a password, or another Office file; save it as .xlsx without a password, or as CSV"
    },
    {"%PDF-", "a PDF document" + TYPE_IT},
    {"{\\rtf", "an RTF document; save it as plain text"},
    {"\211PNG", "a PNG image" + TYPE_IT},
    {"\377\330\377", "a JPEG image" + TYPE_IT},
    {"GIF8", "a GIF image" + TYPE_IT},
    {"PAR1", "a Parquet table" + SAVE_AS_CSV},
    {"\223NUMPY", "a NumPy array" + SAVE_AS_CSV},
    {"BZh", "a bzip2 archive" + UNPACK},
    {"\3757zXZ", "an xz archive" + UNPACK},
    {"(\265/\375", "a Zstandard archive" + UNPACK},
  };

  private ForeignFiles() {}

  /** The file's format and what to do about it, if the format is unsupported. */
  public static Optional<String> describe(Content content) {
    String head = content.latin1();
    // A text may start like a binary file, as in "PAR1 puzzles".
    for (String[] magic : MAGIC) {
      if (head.startsWith(magic[0])
          && (head.chars().anyMatch(c -> c < '\t') || !head.substring(0, 1).matches("[A-Z]"))) {
        return Optional.of(magic[1]);
      }
    }
    if (head.indexOf('\0') >= 0) {
      boolean isTar = head.startsWith("ustar", TAR_MAGIC_AT);
      return Optional.of(isTar ? "a tar archive" + UNPACK : BINARY_OR_UTF_16);
    }
    return Optional.empty();
  }
}
