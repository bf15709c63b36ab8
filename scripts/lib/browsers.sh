# shellcheck shell=bash
# Finds or installs what the browser tests, linters and packing need. Sourced after rust.sh.

ACTIONLINT_RELEASE=1.7.12

ensure_node() {
  if ! has npm || [ "$(node --version | tr -d v | cut -d. -f1)" -lt 20 ]; then
    uses_conda || fail "The browser tests need Node.js 20 or later (https://nodejs.org)."
    from_conda node 'nodejs>=22'
  fi
  if [ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]; then
    say "Installing the tests' npm packages"
    npm ci --prefix tests --no-audit --no-fund
  fi
}

find_chromium() { command -v "$1" || command -v chromium || command -v chromium-browser || command -v google-chrome; }

# Usage: ensure_chromium PACKAGE. Debian has the whole browser, and a headless shell that needs half the time for a test.
ensure_chromium() {
  if [ -n "${CHROMIUM:-}" ]; then
    :
  elif has "$1" || from_apt "$1" fonts-liberation || find_chromium "$1" > /dev/null; then
    CHROMIUM=$(find_chromium "$1")
    export CHROMIUM
  else
    say "Installing Playwright's own Chromium"
    tests/node_modules/.bin/playwright install chromium
  fi
}

ensure_webkit() {
  if { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth; then
    return
  fi
  [ -z "${CI:-}" ] || fail "CI needs WebKitWebDriver and xvfb-run (Debian: webkit2gtk-driver, xvfb, xauth)."
  say "WebKitWebDriver is not installed, so the WebKit test will be skipped"
}

# Usage: ensure_program PROGRAM CONDA_PACKAGE. Any version will do, and Debian's package has the program's name.
ensure_program() {
  if has "$1"; then
    :
  elif uses_conda; then
    from_conda "$1" "$2"
  else
    from_apt "$1" || fail "Install $1, then run this again."
  fi
}

ensure_brotli() { ensure_program brotli brotli-bin; }

ensure_linters() {
  ensure_program shellcheck shellcheck
  if has_release actionlint "$ACTIONLINT_RELEASE"; then
    :
  elif uses_conda; then
    from_conda actionlint "actionlint=$ACTIONLINT_RELEASE"
  else
    local machine
    machine=$(uname -sm | tr 'DL ' 'dl_' | sed 's/x86_64/amd64/; s/aarch64/arm64/')
    from_release actionlint \
      "https://github.com/rhysd/actionlint/releases/download/v$ACTIONLINT_RELEASE/actionlint_${ACTIONLINT_RELEASE}_$machine.tar.gz"
  fi
}
