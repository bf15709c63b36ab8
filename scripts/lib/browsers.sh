# shellcheck shell=bash
# Finds or installs what the browser tests, linters and packing need. Sourced after rust.sh.

PATH=$PATH:$TOOLS/shellcheck/bin:$TOOLS/actionlint/bin:$TOOLS/brotli/bin
if [ -d "$TOOLS/node/bin" ]; then PATH=$TOOLS/node/bin:$PATH; fi

# Fails where there is no apt, or no right to use it without a password.
apt_install() {
  local as_root=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2> /dev/null || return 1
    as_root=(sudo)
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" > /dev/null
}

ensure_node() {
  if ! has npm || [ "$(node --version | tr -d v | cut -d. -f1)" -lt 20 ]; then
    conda_client > /dev/null || fail "The browser tests need Node.js 20 or later (https://nodejs.org)."
    conda_create node 'nodejs>=22'
    PATH=$TOOLS/node/bin:$PATH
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
  elif has "$1" || apt_install "$1" fonts-liberation || find_chromium "$1" > /dev/null; then
    CHROMIUM=$(find_chromium "$1")
    export CHROMIUM
  else
    say "Installing Playwright's own Chromium"
    tests/node_modules/.bin/playwright install chromium
  fi
}

ensure_webkit() {
  if { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth; then
    return
  fi
  [ -z "${CI:-}" ] || fail "CI needs WebKitWebDriver and xvfb-run (Debian: webkit2gtk-driver, xvfb, xauth)."
  say "WebKitWebDriver is not installed, so the WebKit test will be skipped"
}

# Usage: ensure_linter PROGRAM
ensure_linter() {
  has "$1" || { conda_client > /dev/null && conda_create "$1" "$1"; } || apt_install "$1" ||
    fail "Install $1, then run this again."
}

ensure_brotli() {
  has brotli || apt_install brotli || { conda_client > /dev/null && conda_create brotli brotli-bin; } ||
    fail "Install brotli (https://github.com/google/brotli), then run this again."
}
