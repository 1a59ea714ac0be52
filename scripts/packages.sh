# Installs missing system packages with apt, dnf or pacman. Sourced by the other scripts.
# Every script must run on macOS's bash 3.2, where `set -u` forbids expanding an empty array.
# shellcheck shell=bash

# The packages for each need, in apt, dnf and pacman.
packages_for() {
  case "$1" in
    build) echo "build-essential pkg-config libasound2-dev libudev-dev|gcc pkgconf-pkg-config alsa-lib-devel systemd-devel|gcc pkgconf alsa-lib systemd-libs" ;;
    compiler) echo "build-essential|gcc|gcc" ;;
    window) echo "libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1|vulkan-loader mesa-vulkan-drivers libxkbcommon-x11 libXcursor libXi libXrandr libX11-xcb|vulkan-icd-loader vulkan-swrast libxkbcommon-x11 libxcursor libxi libxrandr libx11" ;;
    services) echo "postgresql chromium tiled|postgresql-server chromium tiled|postgresql chromium tiled" ;;
    desktop) echo "xvfb xauth xdotool openbox imagemagick curl|xorg-x11-server-Xvfb xorg-x11-xauth xdotool openbox ImageMagick curl|xorg-server-xvfb xorg-xauth xdotool openbox imagemagick curl" ;;
    devices) echo "pulseaudio pulseaudio-utils libasound2-plugins sox weston libgl1-mesa-dri x11-xkb-utils xclip|pulseaudio pulseaudio-utils alsa-plugins-pulseaudio sox weston mesa-dri-drivers setxkbmap xclip|pulseaudio libpulse alsa-plugins sox weston mesa xorg-setxkbmap xclip" ;;
    broker) echo "rabbitmq-server|rabbitmq-server|rabbitmq" ;;
    browser_tests) echo "chromium firefox-esr libgl1 libegl1 libgl1-mesa-dri|chromium firefox mesa-libGL mesa-libEGL mesa-dri-drivers|chromium firefox mesa" ;;
    node) echo "nodejs npm|nodejs npm|nodejs npm" ;;
    lints) echo "shellcheck|ShellCheck|shellcheck" ;;
    broker_tests) echo "python3-pika python3-venv iproute2|python3-pika iproute|python-pika iproute2" ;;
  esac
}

is_installed() {
  case "$1" in
    apt-get) dpkg-query -W -f '${Status}' "$2" 2>/dev/null | grep -q 'ok installed' ;;
    dnf) rpm -q --whatprovides "$2" >/dev/null 2>&1 ;;
    pacman) pacman -T "$2" >/dev/null ;;
  esac
}

# install_packages NEED... installs what it can, and says what it cannot. It starts no service.
install_packages() {
  local manager='' column=0 candidate need package missing=()
  for candidate in apt-get dnf pacman; do
    column=$((column + 1))
    if command -v "$candidate" >/dev/null; then
      manager=$candidate
      break
    fi
  done
  [ -n "${manager:-}" ] || return 0

  for need in "$@"; do
    for package in $(packages_for "$need" | cut -d '|' -f "$column"); do
      is_installed "$manager" "$package" || missing+=("$package")
    done
  done
  [ "${#missing[@]}" -gt 0 ] || return 0

  local install
  case "$manager" in
    apt-get) install=("$(dirname "${BASH_SOURCE[0]}")/apt-install") ;;
    dnf) install=(dnf install -y) ;;
    pacman) install=(pacman -S --needed --noconfirm) ;;
  esac
  echo "Installing with $manager: ${missing[*]}" >&2
  if ! as_root "${install[@]}" "${missing[@]}" >&2; then
    echo "warning: going on without those packages. To install them, run this as root:" >&2
    echo "  ${install[*]} ${missing[*]}" >&2
  fi
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  else
    have sudo && sudo "$@"
  fi
}

# have PROGRAM... fails if any of the programs is missing, and names each that is.
have() {
  local program status=0
  for program in "$@"; do
    if ! command -v "$program" >/dev/null; then
      echo "$program is not installed, or is not on the path." >&2
      status=1
    fi
  done
  return "$status"
}

# require PROGRAM... stops the script if any of the programs is missing.
require() {
  if ! have "$@"; then
    echo "error: cannot go on without that; docs/install.md says what the scripts need" >&2
    exit 1
  fi
}
