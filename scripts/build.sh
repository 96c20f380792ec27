# shellcheck shell=bash
# Sourced by ./roadsight: keeps a build to launch in app/target/cpu or app/target/cuda.
# It holds copies of the jars, so a later Maven run can neither pull them from under a running
# command nor outdate the start-up cache that was made from them.

# shellcheck source=scripts/launch.sh
source "$(dirname "${BASH_SOURCE[0]}")/launch.sh"

# Takes the checkout and the kind of natives. Sets java, build and start_cache.
prepare() {
  root=$1
  natives=$2
  build=$root/app/target/$natives
  start_cache=$build/start-$(cksum <"$JAVA_HOME/release" | cut -d' ' -f1).aot
  use_java "$JAVA_HOME"

  if is_outdated || lacks_start_cache; then
    platform >/dev/null
    mkdir -p "$root/app/target"
    {
      lock 9
      if is_outdated; then compile; fi
      if lacks_start_cache; then make_start_cache "$(classpath)" "$start_cache"; fi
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
  # Maven would keep the copy of a resource that has been deleted.
  find "$root"/*/target -path '*/target/classes/*' -type f ! -name '*.class' -delete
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

# Takes a class path and a file, into which it records the classes that the usual commands load (JEP 483, 514, 515).
# An empty file notes that this failed.
make_start_cache() {
  local classpath=$1 cache=$2
  echo "Preparing a quick start."
  if rehearse "-XX:AOTCacheOutput=$cache.next" -cp "$classpath" >"$root/app/target/start.log" 2>&1 && [ -s "$cache.next" ]; then
    mv "$cache.next" "$cache"
  else
    echo "That failed, so commands will start more slowly. See $root/app/target/start.log."
    rm -f "$cache".next*
    touch "$cache"
  fi
}

# Takes options of the JVM. Runs the quick commands and a tiny model in it, on frames that it makes up.
rehearse() {
  local stage=$root/app/target/rehearsal picture=$root/docs/pictures/footage.jpg drawing camera=0
  rm -rf "$stage"
  mkdir -p "$stage/footage"
  echo car >"$stage/footage/classes.txt"
  for drawing in "$root"/docs/pictures/*.jpg; do
    camera=$((camera + 1))
    cp "$drawing" "$stage/footage/c${camera}_1.jpg"
    echo "0 0.5 0.5 0.2 0.2" >"$stage/footage/c${camera}_1.txt"
  done
  echo '{"id": "1", "image": "a.jpg", "task": "counting", "question": "?", "answer": "2", "prediction": "3"}' >"$stage/answers.jsonl"

  "${java[@]}" "$@" org.roadsight.app.cli.Rehearsal \
    --help \; \
    import "$stage/footage" --redact none -w "$stage/workspace" \; \
    generate -w "$stage/workspace" \; \
    status -w "$stage/workspace" --json \; \
    export coco "$stage/coco" -w "$stage/workspace" \; \
    export mits "$stage/mits" -w "$stage/workspace" \; \
    score mits "$stage/answers.jsonl" --out "$stage/scores" \; \
    ask "$picture" --model "$root/fixtures/tiny-smolvlm" --device cpu --max-tokens 8 --json \
    --question "Is it night?" --question "How many buses are there?" -w "$stage/workspace" \;
}
