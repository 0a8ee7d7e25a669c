package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.board.FileFault;

/**
 * Checks an xlsx before fastexcel reads it. That library has no memory limits, and reads a missing
 * string, or a formula that was never computed, as an empty cell.
 */
final class XlsxSurvey {
  private static final Set<String> PARTS_READ =
      Set.of("Types", "Relationships", "workbook", "sst", "worksheet", "styleSheet");

  /** Fastexcel takes the {@code WEEK1} of {@code WEEK1!A1} for a cell, and fails on it. */
  private static final Pattern NAME_LIKE_A_CELL =
      Pattern.compile("[A-Z]{3,}+\\d|[A-Z]\\d++[_.' ]*+[!(]");

  private static final int MOST_STYLES = 1_000_000;
  private static final Pattern ADDRESS = Pattern.compile("([A-Za-z]{1,3}\\d{1,7})?");
  private static final int MOST_STRINGS = 1_500_000;
  private static final int MOST_STRING_CHARACTERS = 64_000_000;

  /** Limited because fastexcel searches all array formulas for each later cell. */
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
  private boolean leftToCompute;
  private long styles;
  private String obstacle = "";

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

  /**
   * Whether the workbook asks to be computed when it is opened. XlsxWriter does, and saves 0 for
   * every formula.
   */
  boolean isLeftToCompute() {
    return leftToCompute;
  }

  boolean hasStyles() {
    return styles > 0;
  }

  /** What the workbook has that fastexcel may fail on, in a user's words; or empty. */
  String obstacle() {
    return obstacle;
  }

  private void survey(String part, Xml xml) throws FileFault, IOException {
    // Fastexcel reads the rows of a sheet whatever its root is called.
    if (!xml.nextIn(0) || !(PARTS_READ.contains(xml.name()) || part.startsWith("xl/worksheets/"))) {
      return;
    }
    if (xml.namespace().contains("purl.oclc.org/ooxml")) {
      obstacle = "is in Strict Open XML";
    }
    while (xml.nextIn(0)) {
      switch (xml.name()) {
        case "Override" ->
            stringsDeclared |= xml.attribute("ContentType").endsWith(".sharedStrings+xml");
        case "calcPr" -> leftToCompute = xml.attribute("fullCalcOnLoad").matches("1|true");
        case "xf", "font", "fill", "border", "dxf", "cellStyle" -> {
          xml.startStretch();
          Refusals.limit(++styles, MOST_STYLES, "styles");
        }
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
    obstacle = type.equals("d") && obstacle.isEmpty() ? "has dates in ISO form" : obstacle;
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

  /** Limits the formulas that cover a range, since fastexcel keeps them until the sheet ends. */
  private void formula(Xml xml) throws FileFault, IOException {
    if (!xml.attribute("ref").isEmpty()) {
      boolean array = xml.attribute("t").equals("array");
      String text = xml.text();
      if (!array && obstacle.isEmpty() && NAME_LIKE_A_CELL.matcher(text).find()) {
        obstacle = "has a filled-down formula that names a sheet or a range such as WEEK1";
      }
      arrayFormulas += array ? 1 : 0;
      sharedFormulaCharacters += text.length() + FORMULA_OVERHEAD;
      Refusals.limit(arrayFormulas, MOST_ARRAY_FORMULAS, "array formulas");
      Refusals.limit(
          sharedFormulaCharacters, MOST_SHARED_FORMULA_CHARACTERS, "characters in shared formulas");
    }
  }
}
