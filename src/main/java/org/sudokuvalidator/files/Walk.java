package org.sudokuvalidator.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The files that the paths of a run stand for, in order. It holds only open directories' names. */
public final class Walk {
  static final String OTHER_KIND = "not a kind of file that holds boards";

  private final Iterator<String> arguments;
  private final Selection selection;
  private final Deque<Directory> open = new ArrayDeque<>();

  /** The zip that is being walked. */
  private @Nullable ZipWalk zip;

  /** The named directory that is being walked, until it yields a file that surely counts. */
  private @Nullable String barren;

  /** The files that it has yielded so far. */
  private long doubtfulFiles;

  /**
   * A directory with the entries that are left, which come out in the order of their names.
   *
   * @param below its path below the folder that was named, with a separator at its end; or empty
   */
  private record Directory(Path path, String below, Queue<Entry> entries) {}

  /** The path is kept only where the name cannot rebuild it, which halves a listing's memory. */
  private record Entry(String name, @Nullable Path path) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      int order = name.compareTo(other.name);
      return order != 0 || path == null || other.path == null ? order : path.compareTo(other.path);
    }
  }

  public Walk(List<String> arguments, Selection selection) {
    this.arguments = arguments.iterator();
    this.selection = selection;
  }

  /** A path that must be one file, such as the givens. */
  public static InputFile file(String name) {
    InputFile file = named(name);
    return file != null ? file : InputFile.refused(name, "this is a directory; name a file");
  }

  /** Whether a path is a directory, or a zip that is walked as one. */
  public static boolean isFolder(String name) {
    InputFile file = named(name);
    try {
      ZipFolder zip = file == null ? null : openZip(file);
      if (zip != null) {
        zip.release();
      }
      return file == null || zip != null;
    } catch (IOException refusedWhenItIsRead) {
      return false;
    }
  }

  /**
   * Whether a walk leaves a name out. Office keeps a lock file such as ~$marks.xlsx beside each
   * file that is open.
   */
  static boolean isHidden(String name) {
    return (name.startsWith(".") && !name.equals(".") && !name.equals(".."))
        || name.startsWith("~$")
        || name.equals("__MACOSX");
  }

  /** The next file, or null after the last. The caller releases it. */
  public @Nullable InputFile next() {
    InputFile file = null;
    while (file == null) {
      Directory directory = open.peek();
      if (zip != null) {
        file = zip.next();
        zip = file == null ? null : zip;
      } else if (directory != null && !directory.entries.isEmpty()) {
        file = visit(directory, directory.entries.remove());
      } else if (directory != null) {
        open.pop();
      } else if (barren != null) {
        String advice =
            "nothing to check in this directory: no file that is not hidden or excluded "
                + selection.describe()
                + "; name the files, or pass --include";
        file =
            new InputFile(
                barren,
                "",
                null,
                null,
                doubtfulFiles,
                InputFile.Standing.MAYBE_BARREN,
                new Explained(advice));
      } else if (arguments.hasNext()) {
        file = start(arguments.next());
      } else {
        return null;
      }
    }
    boolean doubtful =
        file.standing() == InputFile.Standing.ON_TRIAL
            || file.standing() == InputFile.Standing.PASSED_OVER;
    barren = doubtful ? barren : null;
    doubtfulFiles = barren == null ? 0 : doubtfulFiles + 1;
    return file;
  }

  private @Nullable InputFile start(String name) {
    InputFile file = named(name);
    InputFile first = file == null ? enter(Path.of(name), "") : enterIfZip(file, null);
    barren = first == null ? name : null;
    return first;
  }

  /** Starts to walk a file and gives null, if it is a zip; else gives the file or its failure. */
  private @Nullable InputFile enterIfZip(InputFile file, @Nullable Path root) {
    try {
      ZipFolder folder = openZip(file);
      Path path = file.path();
      zip =
          folder == null || path == null
              ? null
              : new ZipWalk(folder, root == null ? path : root, path, selection);
      return zip == null ? file : null;
    } catch (IOException e) {
      return InputFile.failed(file.name(), e);
    }
  }

  /** A zip is known by its first bytes, whatever it is called. */
  private static @Nullable ZipFolder openZip(InputFile file) throws IOException {
    Path path = file.path();
    if (path == null || file.size() == InputFile.STREAM) {
      return null;
    }
    try (InputStream in = file.open(InputStream.nullInputStream())) {
      if (!new String(in.readNBytes(Zip.START.length()), ISO_8859_1).equals(Zip.START)) {
        return null;
      }
    } catch (IOException reportedWhenItIsRead) {
      return null;
    }
    return ZipFolder.open(path);
  }

  /** What a path on the command line stands for; null for a directory. */
  private static @Nullable InputFile named(String name) {
    if (name.equals("-")) {
      return InputFile.piped(name, null);
    }
    if (name.isEmpty()) {
      return InputFile.refused(name, "the path is empty; check the variable that should hold it");
    }
    try {
      Path path = Path.of(name);
      BasicFileAttributes facts = Files.readAttributes(path, BasicFileAttributes.class);
      // Opening /dev/stdin or /dev/fd/3 again may not start from the top, even if it is a file.
      boolean again = facts.isRegularFile() && !FileIdentity.isOwnStream(name);
      return facts.isDirectory()
          ? null
          : new InputFile(
              name,
              "",
              path,
              null,
              again ? facts.size() : InputFile.STREAM,
              InputFile.Standing.NAMED,
              null);
    } catch (InvalidPathException e) {
      return InputFile.refused(
          name,
          "this system cannot use that path; check its characters, and that the locale is UTF-8");
    } catch (IOException e) {
      return looksLikeBoard(name)
          ? InputFile.refused(
              name,
              "this looks like a board, but an argument must be a path; pipe the board to standard input and pass -, as in: echo 'BOARD' | validateSudoku.sh -")
          : InputFile.failed(name, e);
    }
  }

  /** Such as {@code 53..7....6..195} or {@code [[5, 3, 0], ...]}. */
  private static boolean looksLikeBoard(String name) {
    return name.matches("[\\d._,;|*+\\[\\]\\s\"'-]{16,}");
  }

  private @Nullable InputFile enter(Path directory, String below) {
    Queue<Entry> entries = new PriorityQueue<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(directory)) {
      for (Path path : listing) {
        String name = path.getFileName().toString();
        if (!isHidden(name)) {
          entries.add(new Entry(name, InputFile.isLossy(name) ? path : null));
        }
      }
    } catch (IOException e) {
      return InputFile.failed(directory.toString(), e);
    } catch (DirectoryIteratorException e) {
      return InputFile.failed(directory.toString(), new IOException(e.getMessage(), e));
    }
    open.push(new Directory(directory, below, entries));
    return null;
  }

  private @Nullable InputFile visit(Directory parent, Entry entry) {
    Path root = open.getLast().path;
    Path path = entry.path == null ? parent.path.resolve(entry.name) : entry.path;
    if (selection.excludes(root, path)) {
      return null;
    }
    InputFile.Standing standing = selection.standingOf(root, path, entry.name);
    try {
      BasicFileAttributes facts =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (facts.isDirectory()) {
        return enter(path, parent.below + entry.name + File.separator);
      }
      if (facts.isSymbolicLink() && Files.isDirectory(path)) {
        return InputFile.passedOver(path.toString(), "a walk follows no link to a directory");
      }
      InputFile file =
          standing == null ? null : walked(path, parent.below + entry.name, facts, standing);
      return file != null && standing == InputFile.Standing.WALKED && Selection.isZip(entry.name)
          ? enterIfZip(file, root)
          : file;
    } catch (NoSuchFileException e) {
      return standing == null ? null : InputFile.failed(path.toString(), e);
    } catch (IOException e) {
      // It may be a directory full of boards, whatever its name.
      return InputFile.failed(path.toString(), e);
    }
  }

  private static InputFile walked(
      Path path, String below, BasicFileAttributes entry, InputFile.Standing standing) {
    if (standing == InputFile.Standing.PASSED_OVER) {
      return InputFile.passedOver(
          path.toString(),
          Selection.isZip(path.toString())
              ? "a zip is opened only if it is named, or --include matches it"
              : OTHER_KIND);
    }

    IOException failure;
    try {
      BasicFileAttributes facts =
          entry.isSymbolicLink() ? Files.readAttributes(path, BasicFileAttributes.class) : entry;
      if (facts.isRegularFile()) {
        return new InputFile(path.toString(), below, path, null, facts.size(), standing, null);
      }
      failure =
          new Explained(
              "this is a pipe or a device, which could keep a walk waiting for ever; name it on the command line, or pass --exclude");
    } catch (IOException e) {
      failure = e;
    }
    return new InputFile(path.toString(), below, null, null, 0, standing, failure);
  }
}
