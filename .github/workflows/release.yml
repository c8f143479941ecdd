# On a tag such as v0.2.0, this builds the program and the wheel for each platform, the JavaScript
# package and the static site, and attaches them to a draft release. It publishes to no registry.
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
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          # The Intel runners are being retired, so this is built on Arm, and is not tried.
          - { os: macos-latest, target: x86_64-apple-darwin, cross: true }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # Without this, the program needs a DLL that a clean Windows does not have.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      # On Linux it is the image's program, which is static, so it runs on older systems too.
      - name: Build the program
        run: |
          mkdir program
          case $RUNNER_OS in
            Linux)
              docker build --output "$RUNNER_TEMP/image" .
              cp "$RUNNER_TEMP/image/qisolve" program
              if readelf --dynamic program/qisolve | grep NEEDED; then exit 1; fi
              ;;
            Windows)
              cargo build --release --locked --target "$TARGET"
              cp "target/$TARGET/release/qisolve.exe" program
              if grep --ignore-case 'vcruntime[0-9_]*\.dll' program/qisolve.exe; then exit 1; fi
              ;;
            macOS)
              cargo build --release --locked --target "$TARGET"
              cp "target/$TARGET/release/qisolve" program
              ;;
          esac

      - name: Try the program
        if: ${{ !matrix.cross }}
        run: |
          test "$(program/qisolve --version)" = "qisolve ${GITHUB_REF_NAME#v}"
          test "$(program/qisolve count 8)" = 92

      - name: Pack the program
        env:
          NAME: qisolve-${{ github.ref_name }}-${{ matrix.target }}
        run: |
          mkdir dist "$NAME"
          cp program/* README.md LICENSE-* "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --strip --locked --manifest-path python/Cargo.toml --out dist

      - name: Try the wheel
        if: ${{ !matrix.cross }}
        run: |
          pip install dist/*.whl
          test "$(qisolve count 8)" = 92

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist

  javascript:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - uses: actions/setup-node@v6
        with:
          node-version: 22

      - name: Build the package and the site
        env:
          NAME: qisolve-${{ github.ref_name }}-site
        run: |
          mkdir dist
          npm --prefix js run site -- "$NAME"
          tar -czf "dist/$NAME.tar.gz" "$NAME"
          (cd js && npm pack --pack-destination ../dist)

      - name: Try the package
        working-directory: ${{ runner.temp }}
        run: |
          npm install "$GITHUB_WORKSPACE/dist/qisolve-${GITHUB_REF_NAME#v}.tgz"
          script='import { nqueens } from "qisolve"; console.log((await nqueens.count({ n: 8 })).count_text)'
          test "$(node --input-type=module --eval "$script")" = 92

      - uses: actions/upload-artifact@v6
        with:
          name: javascript
          path: dist

  release:
    needs: [build, javascript]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
