# shellcheck shell=bash
# Sourced by ./roadsight: keeps a build to launch in app/target/cpu or app/target/cuda.
# It holds copies of the jars, so a later Maven run can neither pull them from under a running
# command nor outdate the start-up cache that was made from them.

main=org.roadsight.app.cli.Main

# Takes the checkout and the kind of natives. Sets java, build and start_cache.
prepare() {
  root=$1
  natives=$2
  build=$root/app/target/$natives
  start_cache=$build/start-$(cksum <"$JAVA_HOME/release" | cut -d' ' -f1).aot
  # The serial collector would let garbage fill a quarter of the memory before it collects all of it.
  # Parquet frees its buffers through sun.misc.Unsafe, of which the JVM would warn.
  # The JVM would print its warnings on stdout, and remark on a cache that does not suit the user's options.
  java=("$JAVA_HOME/bin/java" --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true -XX:+UseG1GC -Xms64m
    -XX:GCTimeRatio=3 # G1 would otherwise grow the heap to several times what is in use
    --sun-misc-unsafe-memory-access=allow -Xlog:disable '-Xlog:all=warning,aot*=off,cds*=off:stderr')

  if is_outdated || lacks_start_cache; then
    mkdir -p "$root/app/target"
    {
      lock 9
      if is_outdated; then compile; fi
      if lacks_start_cache; then make_start_cache; fi
    } 9>"$root/app/target/lock" </dev/null >&2
  fi
}

classpath() {
  printf '%s:' "$build"/*.jar
  cat "$build/libraries"
}

# Folders count too: deleting a file shows only in its folder's time.
is_outdated() {
  [ ! -f "$build/begun" ] ||
    [ -n "$(find "$root"/pom.xml "$root"/*/pom.xml "$root"/*/src/main -newer "$build/begun" -print -quit)" ]
}

lacks_start_cache() {
  [ ! -e "$start_cache" ] && [[ ${ROADSIGHT_JAVA_OPTIONS:-} != *-XX:AOTMode=off* ]]
}

# Waits for the file descriptor's lock, which ends with the process. macOS has no flock command.
lock() {
  if command -v flock >/dev/null; then
    flock "$1"
  else
    perl -e 'open(my $file, ">&=", $ARGV[0]) or die $!; flock($file, 2) or die $!' "$1"
  fi
}

compile() {
  local next=$build.next goals=(package) jars jar libraries=
  echo "Building roadsight for the $([ "$natives" = cuda ] && echo GPU || echo CPU). The first build also downloads its libraries."
  rm -rf "$next"
  mkdir "$next"
  touch "$next/begun"
  [ "$natives" = cpu ] || goals+=(--activate-profiles "$natives")
  (cd "$root" && maven --quiet -Dmaven.test.skip "${goals[@]}")

  IFS=: read -ra jars <<<"$root/app/target/roadsight.jar:$(<"$root/app/target/classpath")"
  for jar in "${jars[@]}"; do
    case $jar in
      "$root"/*/target/*) cp "$jar" "$next" ;;
      *) libraries+=${libraries:+:}$jar ;;
    esac
  done
  printf %s "$libraries" >"$next/libraries"
  rm -rf "$build"
  mv "$next" "$build"
}

# Records the classes that answering loads (JEP 483, 514, 515). An empty cache notes that this failed.
make_start_cache() {
  echo "Preparing a quick start."
  if "${java[@]}" "-XX:AOTCacheOutput=$start_cache.next" -cp "$(classpath)" "$main" \
    ask "$root/docs/pictures/footage.jpg" --model "$root/fixtures/tiny-smolvlm" --device cpu --max-tokens 8 --json \
    --question "Is it night?" --question "How many buses are there?" >"$build/start.log" 2>&1 &&
    [ -s "$start_cache.next" ]; then
    mv "$start_cache.next" "$start_cache"
  else
    rm -f "$start_cache".next*
    touch "$start_cache"
  fi
}
