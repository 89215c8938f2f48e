# The Debian packages that haarscope needs, and a function that installs them. The other scripts source this file.

# To build: a linker, and the headers and libclang from which the webcam crate generates its bindings.
BUILD_PACKAGES="gcc libc6-dev libclang-dev"
# To run the viewer: Vulkan with Mesa's Intel, AMD and software drivers, X11 and Wayland, and ffmpeg for video.
VIEWER_PACKAGES="libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 ffmpeg"
# To test: software Vulkan and OpenCL devices, so that the kernels run without a GPU, and ffmpeg, ExifTool, Open MPI
# and Python.
TEST_PACKAGES="libvulkan1 mesa-vulkan-drivers ocl-icd-libopencl1 pocl-opencl-icd ffmpeg libimage-exiftool-perl libopenmpi-dev openmpi-bin python3-venv"

# Installs those of the named Debian packages that are missing, and prints their names.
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
