# shellcheck shell=bash
# How roadsight's JVM starts, both in a checkout and in the archive.

main=org.roadsight.app.cli.Main

# Prints the name of this machine's natives, as the profiles of pom.xml choose them.
platform() {
  case $(uname -sm) in
    "Linux x86_64") echo linux-x86_64 ;;
    "Darwin arm64") echo macosx-arm64 ;;
    *)
      echo "roadsight has no native libraries for $(uname -sm). It runs on Linux x86-64, which on Windows means WSL 2, and on macOS arm64." >&2
      return 1
      ;;
  esac
}

# Takes the folder of a Java runtime. Sets java to the command with its options.
use_java() {
  # Java decodes arguments and file names by the locale.
  [ "$(locale charmap 2>&1)" = UTF-8 ] || export LC_ALL=C.UTF-8

  java=("$1/bin/java" --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true)
  # The serial collector would let garbage fill a quarter of the memory before it collects all of it.
  # Without the ratio, G1 would grow the heap to several times what is in use.
  java+=(-XX:+UseG1GC -Xms64m -XX:GCTimeRatio=3)
  # Parquet frees its buffers through sun.misc.Unsafe, of which the JVM would warn.
  java+=(--sun-misc-unsafe-memory-access=allow)
  # Java 25 would keep machine code in the start-up cache, and crash on a processor with fewer instructions.
  java+=(-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching)
  # The JVM would print its warnings on stdout, and remark on a cache that does not suit the user's options.
  java+=(-Xlog:disable '-Xlog:all=warning,aot*=off,cds*=off:stderr')
}

# Takes a folder of the archive. Prints the class path of its jars, in the order of its list.
listed_jars() {
  local jar classpath=
  while read -r jar; do classpath+=${classpath:+:}$1/$jar; done <"$1/jars"
  printf %s "$classpath"
}

# Takes the class path, the start-up cache, which may be empty, and the command's arguments.
launch() {
  local classpath=$1 start_cache=$2 options
  shift 2
  read -ra options <<<"${ROADSIGHT_JAVA_OPTIONS:-}"
  [ ! -s "$start_cache" ] || options+=("-XX:AOTCache=$start_cache")
  # Each camera's newest frame is live, and G1 would keep more than twice their size in slack.
  [[ $* != serve*\ --cameras* ]] || java+=(-XX:MinHeapFreeRatio=20 -XX:MaxHeapFreeRatio=40)
  exec "${java[@]}" ${options[@]+"${options[@]}"} -cp "$classpath" "$main" "$@"
}
