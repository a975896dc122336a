# Every push and pull request is checked as `.ci/run` checks it, and compiled for Windows.
name: push

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    # Debian's browsers are packages. Ubuntu's are snaps, which the tests cannot drive.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  windows:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add x86_64-pc-windows-gnu
      # The cryptography has some C in it.
      - run: apt-get update -qq && apt-get install -qq gcc-mingw-w64-x86-64
      - run: cargo check --locked --target x86_64-pc-windows-gnu
