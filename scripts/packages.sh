# Sourced by the other scripts: what haarscope needs from the system, and a function that installs it.

# A linker, and the headers and libclang that the webcam crate's bindings are made with.
BUILD_PACKAGES="gcc libc6-dev libclang-dev"
# Vulkan, with Mesa's drivers for Intel, AMD and no GPU at all; X11 and Wayland for the window; ffmpeg for video.
VIEWER_PACKAGES="libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 ffmpeg"
# Software Vulkan and OpenCL devices, so that the kernels really run, and Open MPI.
TEST_PACKAGES="libvulkan1 mesa-vulkan-drivers ocl-icd-libopencl1 pocl-opencl-icd ffmpeg libopenmpi-dev openmpi-bin"

# Installs whichever of the named Debian packages are missing, and says so.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt, so nothing is installed. If the next step fails, install its versions of: $*" >&2
        return
    fi
    local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    echo "Installing system packages: ${missing[*]}" >&2
    "${as_root[@]}" apt-get -qq update >&2
    "${as_root[@]}" apt-get -qq install -y --no-install-recommends "${missing[@]}" >&2
}
