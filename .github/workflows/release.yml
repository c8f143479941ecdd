# On a tag such as v0.2.0, this builds the program and the wheel for each platform, and attaches them
# to a draft release. It publishes to no registry.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Build and pack the program
        env:
          NAME: qisolve-${{ github.ref_name }}-${{ matrix.target }}
        run: |
          cargo build --release --locked
          test "v$(target/release/qisolve --version | cut -d' ' -f2)" = "$GITHUB_REF_NAME"
          mkdir dist "$NAME"
          cp README.md LICENSE-* "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cp target/release/qisolve.exe "$NAME"
            7z a "dist/$NAME.zip" "$NAME"
          else
            cp target/release/qisolve "$NAME"
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --locked --manifest-path python/Cargo.toml --out dist

      - name: Try the wheel
        run: |
          pip install dist/*.whl
          test "$(qisolve count 8)" = 92

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
