name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - uses: Swatinem/rust-cache@v2

      - name: Lint and test
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Install ffmpeg
        if: runner.os == 'Windows'
        run: choco install ffmpeg --no-progress
      - name: Install ffmpeg
        if: runner.os == 'macOS'
        run: brew install ffmpeg
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --workspace --locked
        env:
          # These runners have a Direct3D or a Metal device, and no OpenCL driver to rely on.
          HAARSCOPE_TEST_WITHOUT: opencl

  check:
    strategy:
      fail-fast: false
      matrix:
        script: [check_arm, check_builds, check_installs, check_shaders]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy
          rustup default 1.95
      - run: scripts/${{ matrix.script }}
