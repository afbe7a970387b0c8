# shellcheck shell=bash
# What rehearse and trial share. Both work on clones of HEAD, in a folder that is removed at the end.
set -euo pipefail
export OPT_OUT_TRACKING=true # Otherwise DJL calls a cloud metadata address.
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Shows a command's output only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || {
    tail -n 60 "$work/log" >&2
    fail "$*"
  }
}

# maven REPOSITORY ARGUMENT...: writes to a repository of its own, and only reads the user's.
maven() {
  quietly "$root/mvnw" -B -ntp -Dmaven.repo.local="$1" -Dmaven.repo.local.tail="$HOME/.m2/repository" "${@:2}"
}

clone() {
  git -c advice.detachedHead=false clone -q "file://$root" "$1"
}

version_in() {
  sed -n 's:^  <version>\(.*\)</version>$:\1:p' "$1/pom.xml"
}
