package org.sudokuvalidator.check;

/** Puts a failure of the validator itself into words, without a stack trace. */
public final class Crashes {
  private Crashes() {}

  public static String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "the validator ran out of memory, and starts no further file; give Java more (JAVA_TOOL_OPTIONS=-Xmx4g) or pass --jobs 1";
    }
    return "the validator failed (" + failure + "); this is a bug, please report it with the input";
  }
}
