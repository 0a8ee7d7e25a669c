package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.board.FileFault;

/**
 * A pass over an xlsx before fastexcel sees it. That library holds whatever it is given, and reads
 * a lost string, or a formula that was never computed, as an empty cell.
 */
final class XlsxSurvey {
  private static final Set<String> PARTS_READ =
      Set.of("Types", "Relationships", "workbook", "sst", "worksheet");
  private static final Pattern ADDRESS = Pattern.compile("([A-Za-z]{1,3}\\d{1,7})?");
  private static final int MOST_STRINGS = 1_500_000;
  private static final int MOST_STRING_CHARACTERS = 64_000_000;

  /** Fastexcel goes through all of them for each later cell. */
  private static final int MOST_ARRAY_FORMULAS = 10_000;

  private static final int MOST_SHARED_FORMULA_CHARACTERS = 10_000_000;

  /** About what fastexcel holds for a shared formula, apart from its text. */
  private static final int FORMULA_OVERHEAD = 50;

  private boolean stringsDeclared;
  private long strings;
  private long stringCharacters;
  private long stringsNeeded;
  private long arrayFormulas;
  private long sharedFormulaCharacters;
  private boolean uncomputed;

  XlsxSurvey(Archive archive) throws FileFault, IOException {
    for (String part : archive.parts()) {
      if (part.matches("(?i).*\\.(xml|rels)")) {
        try (InputStream in = archive.open(part)) {
          survey(part, new Xml(in));
        } catch (NumberFormatException e) {
          throw Refusals.damaged(e);
        }
      }
    }
    if (stringsNeeded > (stringsDeclared ? strings : 0)) {
      throw Refusals.damaged("a shared string is missing");
    }
  }

  /** Whether some formula has no saved value, not even an empty string. */
  boolean hasUncomputedFormula() {
    return uncomputed;
  }

  private void survey(String part, Xml xml) throws FileFault, IOException {
    // Fastexcel reads the rows of a sheet whatever its root is called.
    if (!xml.nextIn(0) || !(PARTS_READ.contains(xml.name()) || part.startsWith("xl/worksheets/"))) {
      return;
    }
    while (xml.nextIn(0)) {
      switch (xml.name()) {
        case "Override" ->
            stringsDeclared |= xml.attribute("ContentType").endsWith(".sharedStrings+xml");
        case "row" -> xml.startStretch();
        case "c" -> cell(xml);
        case "si" -> {
          xml.startStretch();
          stringCharacters += xml.text().length();
          Refusals.limit(++strings, MOST_STRINGS, "different texts");
          Refusals.limit(stringCharacters, MOST_STRING_CHARACTERS, "characters in different texts");
        }
        default -> {}
      }
    }
  }

  private void cell(Xml xml) throws FileFault, IOException {
    if (!ADDRESS.matcher(xml.attribute("r")).matches()) {
      throw Refusals.damaged("a cell is off the sheet");
    }
    String type = xml.attribute("t");
    boolean formula = false;
    boolean saved = false;
    for (int cell = xml.depth(); xml.nextIn(cell); ) {
      if (xml.name().equals("f")) {
        formula = true;
        formula(xml);
      } else if (xml.name().equals("v") || xml.name().equals("is")) {
        String value = xml.text();
        saved = !value.isEmpty() || type.equals("str") || type.equals("inlineStr");
        if (saved && type.equals("s")) {
          stringsNeeded = Math.max(stringsNeeded, Integer.parseInt(value) + 1L);
        }
      }
    }
    uncomputed |= formula && !saved;
  }

  /** A formula that covers a range is held until the end of its sheet. */
  private void formula(Xml xml) throws FileFault, IOException {
    if (!xml.attribute("ref").isEmpty()) {
      arrayFormulas += xml.attribute("t").equals("array") ? 1 : 0;
      sharedFormulaCharacters += xml.text().length() + FORMULA_OVERHEAD;
      Refusals.limit(arrayFormulas, MOST_ARRAY_FORMULAS, "array formulas");
      Refusals.limit(
          sharedFormulaCharacters, MOST_SHARED_FORMULA_CHARACTERS, "characters in shared formulas");
    }
  }
}
