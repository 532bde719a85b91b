# Sourced by scripts/check: makes sure of Node, Chromium, Python, curl and jq, from the system's packages where it can.

has() { command -v "$1" >/dev/null 2>&1; }
has_chromium() { [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; }
# Vite needs 20.19 or later.
has_node() { has node && node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(+(a * 100 + b < 2019))'; }

install_packages() {
  local as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  echo "Installing: $*" >&2
  if has apt-get; then
    $as_root apt-get update -qq && $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
  elif has dnf; then
    $as_root dnf install -y "$@"
  elif has pacman; then
    $as_root pacman -S --needed --noconfirm "$@"
  else
    return 1
  fi
}

if ! has npm; then
  if has brew; then brew install node; else install_packages nodejs npm; fi || {
    echo "Install Node 20.19 or later, and run this again." >&2
    exit 1
  }
fi

# Some systems' Node is too old. A newer one is then kept inside target/.
if ! has_node; then
  PATH="$PWD/target/node/node_modules/.bin:$PATH"
  has_node || npm install --no-audit --no-fund --prefix target/node node@22
  hash -r
fi

# Where the system has no such package, scripts/check falls back on Playwright's own build.
has_chromium || install_packages chromium || true

# Only for the linter of our two Python files.
python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv || install_packages python3

# The manual's examples use these.
for tool in curl jq; do
  has $tool || if has brew; then brew install $tool; else install_packages $tool; fi
done
