# Pushing a tag such as v0.2.0 makes a draft release, with a one-file program for each system.
name: release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: write

jobs:
  draft:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the crate's version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: cargo test --locked
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  build:
    needs: draft
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # With the C runtime inside, so that nothing else has to be installed.
          - { name: windows, target: x86_64-pc-windows-msvc, os: windows-2022, flags: -C target-feature=+crt-static }
          - { name: windows-arm, target: aarch64-pc-windows-msvc, os: windows-2022, flags: -C target-feature=+crt-static }
          - { name: macos, target: universal-apple-darwin, os: macos-latest }
          - { name: linux, target: x86_64-unknown-linux-musl, os: ubuntu-24.04 }
          # A Raspberry Pi, with its 64-bit and its 32-bit system.
          - { name: linux-arm64, target: aarch64-unknown-linux-musl, os: ubuntu-24.04 }
          - { name: linux-armv7, target: armv7-unknown-linux-musleabihf, os: ubuntu-24.04 }
    steps:
      - uses: actions/checkout@v4
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: sumdeck
          target: ${{ matrix.target }}
          archive: sumdeck-${{ matrix.name }}
          checksum: sha256
          locked: true
          token: ${{ github.token }}
        env:
          RUSTFLAGS: ${{ matrix.flags }}
