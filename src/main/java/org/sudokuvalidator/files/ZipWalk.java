package org.sudokuvalidator.files;

import java.io.File;
import java.nio.file.Path;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The files of one zip, chosen as those of a directory are. */
final class ZipWalk {
  private static final String NOT_IN_A_NAME =
      File.separatorChar == '/' ? "\\x00|\\p{Cs}" : "[\\p{Cntrl}<>:\"|?*\\\\]| $";

  private final ZipFolder zip;
  private final Iterator<ZipFolder.Entry> entries;
  private final Path root;
  private final Path path;
  private final Selection selection;

  /** The root is the folder that the walk started from, which is the zip itself if it was named. */
  ZipWalk(ZipFolder zip, Path root, Path path, Selection selection) {
    this.zip = zip;
    this.root = root;
    this.path = path;
    this.selection = selection;
    entries = zip.entries(new ZipNames(selection.encoding())).iterator();
  }

  /** The next file, or null after the last. */
  @Nullable InputFile next() {
    while (entries.hasNext()) {
      InputFile file = visit(entries.next());
      if (file != null) {
        return file;
      }
    }
    zip.release();
    return null;
  }

  private @Nullable InputFile visit(ZipFolder.Entry entry) {
    String name = path + "/" + entry.name();
    Path at = path;
    for (String part : entry.name().split("/", -1)) {
      // Only globs see this path, so what no file name may hold can be replaced.
      at = selection.hasGlobs() ? at.resolve(part.replaceAll(NOT_IN_A_NAME, "_")) : at;
      if (Walk.isHidden(part) || selection.excludes(root, at)) {
        return null;
      }
    }
    InputFile.Standing standing =
        selection.standingInZip(root, at, entry.name(), !root.equals(path));
    if (standing == null) {
      return null;
    }
    if (Selection.isZip(name) || entry.isLink()) {
      return InputFile.passedOver(
          name,
          entry.isLink() ? "a link in a zip is not followed" : "a zip within a zip is not opened");
    }
    if (standing == InputFile.Standing.PASSED_OVER) {
      return InputFile.passedOver(name, Walk.OTHER_KIND);
    }
    String below =
        (root.equals(path) ? "" : root.relativize(path) + "/")
            + entry.name().replaceFirst("^(\\./)+", "");
    return new InputFile(name, below, null, entry.retained(), entry.size(), standing, null);
  }
}
