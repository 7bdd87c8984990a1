#!/usr/bin/env bash
# Builds, serves, tests and measures Card Table. Whatever it installs stays inside the checkout.
set -euo pipefail

usage() {
  cat <<'END'
Usage: ./build.sh                  write the site to dist/ (or to $CARDTABLE_DIST)
       ./build.sh serve [PORT]     build, then serve on 127.0.0.1
       ./build.sh check            build, lint, check types and run the view's unit tests
       ./build.sh test [ARGS...]   check, then run the other tests; with ARGS, only build and pytest ARGS
       ./build.sh words [LANG]     bring the catalogue of words up to date, or start a language
       ./build.sh bench [NAME...]  measure start-up, size and speed
END
}

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

check_tools() {
  python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    fail "Python 3.11 or later must be on PATH as python3."
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null ||
    fail "Node 20 or later must be on PATH as node."
}

# install_once STAMP CHECKSUM COMMAND...: runs the command unless it has already run for this checksum.
install_once() {
  local stamp=$1 wanted=$2
  shift 2
  [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return
  echo "Running: $*" >&2
  "$@" >&2 || return
  echo "$wanted" >"$stamp"
}

# side_by_side COMMAND COMMAND: as a pipeline, so that Ctrl-C stops both and either's failure counts.
side_by_side() {
  $1 >&2 | $2
}

# install_requirements build|test|relay
install_requirements() {
  install_once ".venv/.$1-installed" "$pins" "${pip[@]}" install --no-compile -r "requirements/$1.txt"
}

install_node_modules() {
  install_once node_modules/.installed "$(cksum <package-lock.json)" npm ci --ignore-scripts
}

# set_up build|test
set_up() {
  check_tools
  [[ -x .venv/bin/pip ]] || python3 -m venv .venv ||
    fail "Python could not make a virtual environment. On Debian or Ubuntu: apt install python3-venv"
  side_by_side "install_requirements $1" install_node_modules
  install_once build/wheels/.installed "$pins" "${pip[@]}" download --no-deps \
    --python-version 3.13 --only-binary :all: --dest build/wheels -r requirements/runtime.txt
}

build() {
  set_up "$1"
  node tools/build/main.js
}

check_code() {
  .venv/bin/ruff format --check .
  .venv/bin/ruff check .
  .venv/bin/mypy
  PYTHONPATH=py .venv/bin/lint-imports --no-cache
  PYTHONPATH=py .venv/bin/python -m tools.bridge_types >js/engine/bridge.d.ts
  node_modules/.bin/biome ci --error-on-warnings
  node_modules/.bin/tsc --project .
  node_modules/.bin/tsc --project tsconfig.workers.json
  node --test --test-reporter=spec tests/view/*.test.js
}

check() {
  set_up test
  side_by_side "node tools/build/main.js" check_code
}

# A relative $CARDTABLE_DIST is taken from where the command was typed.
if [[ -n ${CARDTABLE_DIST:-} && $CARDTABLE_DIST != /* ]]; then
  export CARDTABLE_DIST=$PWD/$CARDTABLE_DIST
fi
cd "$(dirname "${BASH_SOURCE[0]}")"
pip=(.venv/bin/python -m pip --quiet --disable-pip-version-check)
# pip compiles nothing, to install sooner. Python then has to keep what it compiles.
unset PYTHONDONTWRITEBYTECODE
pins=$(cat requirements/*.txt | cksum)

case "${1:-}" in
  "")
    build build
    ;;
  serve)
    build build
    # It has no wheel for some systems. The server then says that shared tables are off.
    install_requirements relay || true
    exec .venv/bin/python -m tools.serve "${@:2}"
    ;;
  check)
    check
    ;;
  test)
    if (($# == 1)); then check; else build test; fi
    .venv/bin/python -m tools.chromium
    # Browser tests spend time waiting, so three workers keep two cores busy.
    exec .venv/bin/python -m pytest --numprocesses 3 --dist worksteal "${@:2}"
    ;;
  words)
    set_up build
    exec .venv/bin/python -m tools.words "${@:2}"
    ;;
  bench)
    build test >&2
    .venv/bin/python -m tools.chromium
    PYTHONPATH=py exec .venv/bin/python -m tools.bench "${@:2}"
    ;;
  help | -h | --help)
    usage
    ;;
  *)
    usage >&2
    exit 2
    ;;
esac
