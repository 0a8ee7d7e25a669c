package org.sudokuvalidator.check;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.Fault;
import org.sudokuvalidator.input.FileFault;

/** The files that the paths of a run stand for, in order. It holds only open directories' names. */
final class Walk {
  private final Iterator<String> arguments;
  private final Selection selection;
  private final Deque<Directory> open = new ArrayDeque<>();

  /** The named directory that is being walked, until it yields a file. */
  private @Nullable String barren;

  private record Directory(Path path, Iterator<Entry> entries) {}

  /** The path is kept only where the name cannot rebuild it, which halves a listing's memory. */
  private record Entry(String name, @Nullable Path path) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      int order = name.compareTo(other.name);
      return order != 0 || path == null || other.path == null ? order : path.compareTo(other.path);
    }
  }

  Walk(List<String> arguments, Selection selection) {
    this.arguments = arguments.iterator();
    this.selection = selection;
  }

  /** A path that must be one file, such as the givens. */
  static Source file(String name) {
    Source source = named(name);
    return source != null
        ? source
        : Source.failed(name, unreadable("this is a directory; name a file"));
  }

  @Nullable Source next() {
    Source source = null;
    while (source == null) {
      Directory directory = open.peek();
      if (directory != null && directory.entries.hasNext()) {
        source = visit(directory.path, directory.entries.next());
      } else if (directory != null) {
        open.pop();
      } else if (barren != null) {
        source =
            Source.failed(
                barren,
                unreadable(
                    "nothing to check in this directory: no file that is not hidden or excluded "
                        + selection.describe()
                        + "; name the files, or pass --include"));
      } else if (arguments.hasNext()) {
        source = start(arguments.next());
      } else {
        return null;
      }
    }
    barren = null;
    return source;
  }

  private @Nullable Source start(String name) {
    Source source = named(name);
    if (source != null) {
      return source;
    }
    barren = name;
    return enter(Path.of(name));
  }

  /** What a path on the command line stands for; null for a directory. */
  private static @Nullable Source named(String name) {
    if (name.equals("-")) {
      return new Source(name, null, Source.STREAM, false, null);
    }
    if (name.isEmpty()) {
      return Source.failed(
          name, unreadable("the path is empty; check the variable that should hold it"));
    }
    try {
      Path path = Path.of(name);
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      // Opening /dev/stdin or /dev/fd/3 again may not start from the top, even if it is a file.
      boolean again = file.isRegularFile() && !FileIdentity.isOwnStream(name);
      return file.isDirectory()
          ? null
          : new Source(name, path, again ? file.size() : Source.STREAM, false, null);
    } catch (InvalidPathException e) {
      return Source.failed(
          name,
          unreadable(
              "this system cannot use that path; check its characters, and that the locale is UTF-8"));
    } catch (IOException e) {
      return Source.failed(name, FileFault.unreadable(e));
    }
  }

  private @Nullable Source enter(Path directory) {
    List<Entry> entries = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(directory)) {
      for (Path path : listing) {
        String name = path.getFileName().toString();
        if (!name.startsWith(".")) {
          entries.add(new Entry(name, Source.isLossy(name) ? path : null));
        }
      }
    } catch (IOException e) {
      return Source.failed(directory.toString(), FileFault.unreadable(e));
    } catch (DirectoryIteratorException e) {
      return Source.failed(
          directory.toString(), FileFault.unreadable(new IOException(e.getMessage(), e)));
    }
    entries.sort(null);
    open.push(new Directory(directory, entries.iterator()));
    return null;
  }

  private @Nullable Source visit(Path parent, Entry entry) {
    Path root = open.getLast().path;
    Path path = entry.path == null ? parent.resolve(entry.name) : entry.path;
    if (selection.excludes(root, path)) {
      return null;
    }
    boolean included = selection.includes(root, path, entry.name);
    try {
      BasicFileAttributes file =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (file.isDirectory()) {
        return enter(path);
      }
      return included ? walked(path, file) : null;
    } catch (NoSuchFileException e) {
      return included ? Source.failed(path.toString(), FileFault.unreadable(e)) : null;
    } catch (IOException e) {
      // It may be a directory full of boards, whatever its name.
      return Source.failed(path.toString(), FileFault.unreadable(e));
    }
  }

  private static @Nullable Source walked(Path path, BasicFileAttributes entry) throws IOException {
    BasicFileAttributes file =
        entry.isSymbolicLink() ? Files.readAttributes(path, BasicFileAttributes.class) : entry;
    if (file.isRegularFile()) {
      return new Source(path.toString(), path, file.size(), true, null);
    }
    return file.isDirectory()
        ? null
        : Source.failed(
            path.toString(),
            unreadable(
                "this is a pipe or a device, which could keep a walk waiting for ever; name it on the command line, or pass --exclude"));
  }

  private static FileFault unreadable(String message) {
    return new FileFault(Fault.Kind.UNREADABLE, message);
  }
}
