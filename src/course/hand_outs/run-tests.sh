#!/bin/sh
# Runs your program on each test grid, and writes transcript.txt. Open that on sudoku27's Course kit
# page to see your results, and hand it in.
#
#   sh run-tests.sh ./a.out
#   sh run-tests.sh python3 validator.py
#   sh run-tests.sh java Validator
#
# Each run has a fresh folder with SudokuPuzzle.txt. Set RUNS, TIMEOUT (in seconds) or TRANSCRIPT to
# change the defaults below.

seed=@SEED@
runs=${RUNS:-3}
seconds=${TIMEOUT:-5}
transcript=${TRANSCRIPT:-transcript.txt}
most_bytes=262144

refuse() { printf 'run-tests.sh: %s\n' "$1" >&2; exit 2; }

[ $# -gt 0 ] || refuse "name your program, as in: sh run-tests.sh ./a.out"
case $runs in *[!0-9]* | 0*) refuse "RUNS must be a whole number, 1 or more" ;; esac
case $seconds in *[!0-9.]*) refuse "TIMEOUT must be a number of seconds" ;; esac

# The program runs elsewhere, so a word that names a file here becomes its whole path.
for word do
  shift
  case $word in
    /* | SudokuPuzzle.txt | ./SudokuPuzzle.txt) ;;
    *) if [ -f "$word" ] || { [ -d "$word" ] && [ "${last-}" = -cp ]; }; then word=$PWD/$word; fi ;;
  esac
  last=$word
  set -- "$@" "$word"
done
command -v "$1" >/dev/null && [ -x "$(command -v "$1")" ] ||
  refuse "cannot run $1. Compile it first, or put python3 or java before it"
export CLASSPATH="${CLASSPATH:-$PWD}"
unset PYTHONUNBUFFERED

work=$(mktemp -d) || exit 2
program='' watchdog='' folder=''
trap 'kill -9 $program $watchdog 2>/dev/null; rm -rf "$work" "$folder"' EXIT
trap 'exit 130' INT TERM HUP

record() { printf '=== sudoku27 %s\n' "$*"; }
# Every line gets its end, and none can pass for a line of ours.
quote() { LC_ALL=C awk '{ sub(/^=== sudoku27 /, " &"); print }'; }

run_once() {
  folder=$(mktemp -d) || exit 2
  printf '%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n' $cells >"$folder/SudokuPuzzle.txt"
  rm -f "$work/hung"
  # A program that asks for the file's name is told it.
  echo SudokuPuzzle.txt >"$work/input"
  (cd "$folder" && ulimit -c 0 && ulimit -f $((most_bytes / 512)) && exec "$@") \
    <"$work/input" >"$work/output" 2>"$work/errors" &
  program=$!
  (sleep "$seconds" && : >"$work/hung" && kill -9 $program) >/dev/null 2>&1 &
  watchdog=$!
  wait $program 2>/dev/null
  ending="status $?"
  kill -9 $watchdog 2>/dev/null
  wait $watchdog 2>/dev/null
  program='' watchdog=''
  rm -rf "$folder"
  [ ! -e "$work/hung" ] || ending=hang
  [ $(wc -c <"$work/output") -lt $most_bytes ] || ending=flood

  record run "$grid"
  case $ending in
    status*) quote <"$work/output" ;;
    *) head -c 8192 "$work/output" | quote ;;
  esac
  if [ -s "$work/errors" ]; then
    record errors
    head -c 2048 "$work/errors" | quote
  fi
  record end "$ending"
}

test_grid() {
  run=0 ending=status
  # After a hang, another run would only be another wait.
  while [ $run -lt "$runs" ] && [ "${ending% *}" = status ]; do
    run_once "$@" >>"$work/transcript"
    run=$((run + 1))
  done
  case $ending in
    hang) echo "$grid: stopped after $seconds s" ;;
    flood) echo "$grid: stopped, since it printed too much" ;;
    "status 129" | "status 1"[345]?) echo "$grid: crashed" ;;
    *) echo "$grid: ran" ;;
  esac
}

record transcript 1 seed $seed >"$work/transcript"
@GRIDS@
cat "$work/transcript" >"$transcript" || exit 2
echo "Wrote $transcript. Nothing is checked yet: open it on the Course kit page."
