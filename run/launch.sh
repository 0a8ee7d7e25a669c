# shellcheck shell=sh
# Start-up code that validateSudoku.sh and playSudoku.sh source. The usual way through it starts
# no process but Java, as each would add a tenth to the time for one board.
# shellcheck disable=SC3013 # -nt and -ef are in POSIX 2024, and in every sh long before.

fail() {
  printf '%s: %s\n' "$name" "$1" >&2
  exit 5
}

find_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; point it at Java 17 or newer, or unset it"
    return
  fi
  rest=${PATH:-}:
  while [ -n "$rest" ]; do
    java=${rest%%:*}/java
    if [ -f "$java" ] && [ -x "$java" ]; then return; fi
    rest=${rest#*:}
  done
  fail "Java was not found; install Java 17 or newer, and put it on the PATH or set JAVA_HOME"
}

# Called only after a failure, since asking takes as long as a whole run.
require_java_17() {
  version=$("$java" -version 2>&1 | sed -n 's/.*version "\([0-9]*\).*/\1/p')
  if [ "${version:-17}" -lt 17 ]; then
    fail "$java is older than Java 17; point JAVA_HOME at a newer one"
  fi
}

# Under the C locale, or one that is not installed, Java cannot open a path that is not ASCII.
# Asking whether the user's is installed would take a process, so it gives way to C.UTF-8 where
# that is sure to work, and stays on the systems that lack it.
use_utf8() {
  locales=${LOCPATH:-/usr/lib/locale}
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) export LC_ALL=C.UTF-8 ;;
    *[Uu][Tt][Ff]*) if [ -d "$locales/C.utf8" ] || [ -d "$locales/C.UTF-8" ]; then export LC_ALL=C.UTF-8; fi ;;
  esac
}

find_jar() {
  jar=
  for candidate in "$1"/sudoku-validator-*.jar; do
    case $candidate in *-sources.jar | *-javadoc.jar) continue ;; esac
    if [ -f "$candidate" ] && { [ -z "$jar" ] || [ "$candidate" -nt "$jar" ]; }; then jar=$candidate; fi
  done
}

any_newer_than_jar() {
  for source in "$@"; do
    if [ "$source" -nt "$jar" ]; then return 0; fi
    case $source in *.java) continue ;; esac
    if [ -d "$source" ] && any_newer_than_jar "$source"/*; then return 0; fi
  done
  return 1
}

needs_build() {
  find_jar "$home/target"
  [ -z "$jar" ] || [ ! -d "$home/target/libs" ] || any_newer_than_jar "$home/pom.xml" "$home/src/main"
}

# A lock is a link to its owner's process id, which is made and read in one step.
drop_if_stale() {
  owner=$(readlink "$1")
  [ -n "$owner" ] && [ ! -d "/proc/$owner" ] && ! kill -0 "$owner" 2>/dev/null &&
    [ "$(readlink "$1")" = "$owner" ] && rm -f "$1"
}

lock_build() {
  mkdir -p "$home/target" 2>/dev/null
  [ -w "$home/target" ] || fail "the validator must be built, but $home/target cannot be written; build it as the owner with: mvn package"
  tries=0
  until ln -s $$ "$lock" 2>/dev/null; do
    tries=$((tries + 1))
    if drop_if_stale "$lock"; then
      continue
    elif [ -z "$owner" ] && [ "$tries" -gt 2 ]; then
      return # This file system has no links.
    elif [ "$tries" -gt 1800 ]; then
      fail "another build has run for half an hour; if none is running, delete $lock"
    else
      sleep 1
    fi
  done
}

build() {
  lock_build
  trap 'rm -f "$lock"' EXIT
  trap 'exit 130' INT
  trap 'exit 143' HUP TERM
  if needs_build; then
    require_java_17
    command -v mvn >/dev/null || fail "the validator must be built, but Maven was not found; install Maven 3.8 or newer"
    [ ! -t 2 ] || printf '%s: building, once...\n' "$name" >&2
    if ! log=$(cd "$home" && mvn -B -q -Dquick package 2>&1 </dev/null); then
      printf '%s\n' "$log" >&2
      fail "the build failed; Maven's output is above"
    fi
    find_jar "$home/target"
  fi
  rm -f "$lock"
  trap - EXIT INT HUP TERM
}

# Whether the cache has a link to this very file, and a stamp of the age that it has now.
is_stamped() {
  [ "$cache/$1" -ef "$2" ] && [ ! "$cache/$1-age" -nt "$2" ] && [ ! "$cache/$1-age" -ot "$2" ]
}

stamp() {
  ln -sf "$2" "$cache/$1" && touch -r "$2" "$cache/$1-age"
}

# An archive of loaded classes saves most of the time to start. Java ignores one that was made for
# another jar or JDK, so all that is at stake here is speed.
prepare_archive() {
  cache=${jar%/*}/cds
  [ -w "${jar%/*}" ] || cache=${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/sudoku-validator$home
  archive=$cache/classes.jsa
  is_stamped java "$java" && is_stamped jar "$jar" && return
  (make_archive) </dev/null >/dev/null 2>&1
}

make_archive() {
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  draft=$cache/draft.$$
  mkdir -p "$cache" || return
  # One run makes the archive, and the others go on without it. On a file system with no links
  # none does, which is as well: there could be no stamps, and every run would come here.
  drop_if_stale "$cache/lock"
  ln -s $$ "$cache/lock" || return
  trap 'rm -rf "$draft" "$cache/lock"' EXIT
  trap 'exit 1' INT HUP TERM
  mkdir -p "$draft" || return
  rm -f "$archive"
  # A long list loads the fast lane and the threads too.
  awk 'NR == 2 { for (i = 0; i < 2000; i++) print }' "$home/samples/table.csv" >"$draft/long.csv"
  cut -d, -f2 "$draft/long.csv" >"$draft/long.txt"
  "$java" -Xshare:off -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$draft/list" -Dsudoku.launcher=$$ -cp "$jar" \
    org.sudokuvalidator.cli.ValidateCommand --report "json=$draft/report" \
    "$home"/samples/*.csv "$home"/samples/*.txt "$home"/samples/*.jsonl "$draft"/long.*
  "$java" -XX:+UseG1GC -Xmx2g -Xshare:dump -XX:SharedClassListFile="$draft/list" -XX:SharedArchiveFile="$draft/classes" -cp "$jar" &&
    mv -f "$draft/classes" "$archive"
  # Stamped even after a failure, so that a Java that cannot do this is not asked on every run.
  stamp java "$java"
  stamp jar "$jar"
}

forward() {
  signal=$1
  # A background job ignores SIGINT, and to Java these signals mean the same.
  [ -z "$child" ] || kill -TERM "$child" 2>/dev/null
}

# Java exits 1 when it cannot start, which would read as "invalid". So it runs as a child, and the
# program adds 100 to its exit code: any other code is a failure. SIGKILL cannot be passed on, so
# the program is told which process to watch.
run_java() {
  terminals=
  for stream in 0 1 2; do
    [ ! -t $stream ] || terminals=$terminals$stream
  done
  set -- -Dsudoku.terminals=$terminals -Dsudoku.exitOffset=100 -Dsudoku.launcher=$$ -cp "$jar" "org.sudokuvalidator.cli.$main" "$@"
  # Moving the archive to a random address would take longer than checking a board, so it goes
  # without address randomisation.
  [ ! -f "$archive" ] || set -- -XX:SharedArchiveFile="$archive" -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 "$@"
  # Only G1 starts from the archive's ready-made heap. A small young generation that is never moved
  # keeps memory flat, and is collected faster by one thread than by several that must meet. A
  # user's own choices replace all this. The heap grows only when it is full.
  case "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *Use*GC* | *-Xm* | *RAM* | *HeapSize*) ;;
    *) set -- -XX:+UseG1GC -Xms256m -Xmx2g -Xmn32m -XX:ParallelGCThreads=1 -XX:GCTimeRatio=1 -XX:-UseCountedLoopSafepoints \
      -XX:+UnlockExperimentalVMOptions -XX:G1ExpandByPercentOfAvailable=0 "$@" ;;
  esac
  # By default the compiler takes a quarter of a short job. It copies too much into each caller,
  # goes over each loop dozens of times, and compiles a short loop before its method and again with it.
  set -- -XX:InlineSmallCode=1000 -XX:FreqInlineSize=100 -XX:LoopOptsCount=5 -XX:Tier4BackEdgeThreshold=1000000 "$@"
  # The slow, optimising compiler waits until a method has run 2^14 times, so it skips rare ones.
  set -- -XX:Tier3InvokeNotifyFreqLog=14 "$@"
  # Java would generate code to make the options' annotations, which takes longer than it saves.
  set -- -Dsun.reflect.inflationThreshold=1000 "$@"
  # A background job's standard input would be /dev/null.
  if { true 9<&0; } 2>/dev/null; then exec 9<&0; else exec 9</dev/null; fi
  signal='' child=''
  trap 'forward INT' INT
  trap 'forward TERM' TERM
  trap 'forward HUP' HUP
  trap 'forward QUIT' QUIT
  "$java" -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:+DisplayVMOutputToStderr \
    -XX:+ErrorFileToStderr -XX:-UsePerfData "$@" <&9 9<&- &
  child=$!
  [ -z "$signal" ] || forward "$signal"
  wait "$child"
  code=$?
  if [ -n "$signal" ]; then
    trap - INT TERM HUP QUIT
    wait "$child" 2>/dev/null
    kill -"$signal" $$
    exit 131 # Bash ignores its own SIGQUIT.
  fi
  case $code in 10[0-5]) exit $((code - 100)) ;; esac
  require_java_17
  fail "Java stopped with status $code before the program finished; check the memory it has, JAVA_TOOL_OPTIONS and $jar"
}

# launch NAME MAIN_CLASS RUN_DIRECTORY ARGUMENT...
launch() {
  name=$1 main=$2
  case $3 in /*) home=$3/.. ;; *) home=$PWD/$3/.. ;; esac
  shift 3
  caller=$PWD
  # The archive knows the jar by its path, so that must be spelt the same from anywhere.
  if [ -d "$caller" ] && [ -x "$caller" ] && cd -P "$home" 2>/dev/null; then
    home=$PWD
    cd "$caller" || fail "cannot return to $caller"
  fi
  use_utf8
  find_java
  case $java in /*) ;; *) java=$PWD/$java ;; esac
  if [ -f "$home/pom.xml" ]; then
    lock=$home/target/build.lock
    if needs_build || [ -h "$lock" ]; then build; fi
  else
    find_jar "$home/lib"
    [ -n "$jar" ] || fail "there is no jar in $home/lib; unpack the whole archive again"
  fi
  prepare_archive
  run_java "$@"
}
