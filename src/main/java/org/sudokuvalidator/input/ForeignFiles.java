package org.sudokuvalidator.input;

/** Knows the files that people mistake for text boards, so that a refusal can name them. */
final class ForeignFiles {
  private static final String SAVE_AS_CSV = "; save it as CSV";
  private static final String TYPE_IT = "; type the board into a CSV or text file";
  private static final String UNPACK = "; unpack it first (only gzip is read directly)";

  private static final String[][] MAGIC = {
    {"PK\003\004", "an Excel workbook or a zip file; save it as CSV, or unpack it"},
    {"\320\317\021\340", "an Excel 97-2003 workbook or another Office file" + SAVE_AS_CSV},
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

  /** Throws if the head of a file, one character a byte, shows that it is not for us. */
  static void refuse(String head) throws FileFault {
    for (String[] magic : MAGIC) {
      if (head.startsWith(magic[0])) {
        throw unsupported(magic[1]);
      }
    }
    if (head.indexOf('\0') >= 0) {
      throw unsupported(
          "binary data, or UTF-16 without a byte order mark; save it as CSV in UTF-8");
    }
    String text = head.stripLeading();
    if (text.startsWith("<?xml")
        || (text.startsWith("<") && (text.contains("</") || text.contains("/>")))) {
      throw unsupported("XML or HTML" + SAVE_AS_CSV);
    }
    if (isJsonObject(text)) {
      throw unsupported(
          "a JSON object; save it as CSV, or extract the array of rows (with jq, say)");
    }
  }

  /** A C array opens with a brace too, so it takes a key and its colon to tell. */
  private static boolean isJsonObject(String text) {
    int quote = text.indexOf('"');
    String opening = text.substring(0, Math.max(quote, 0));
    if (!opening.strip().endsWith("{") || !Tokens.consistsOf(opening, "[{ \t\r\n")) {
      return false;
    }
    return text.substring(text.indexOf('"', quote + 1) + 1).stripLeading().startsWith(":");
  }

  private static FileFault unsupported(String what) {
    return new FileFault(Fault.Kind.UNSUPPORTED_FILE, "this is " + what);
  }
}
