name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  studio:
    uses: ./.github/workflows/studio.yml

  binary:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update --no-self-update stable && rustup default stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --bin boardpress --target "$TARGET"
      - name: Pack the binary with its licences
        run: |
          name=boardpress-$GITHUB_REF_NAME-$TARGET
          mkdir "$name" packed
          cp README.md LICENSE-* fonts/OFL-* "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/boardpress.exe" "$name"
            7z a "packed/$name.zip" "$name"
          else
            cp "target/$TARGET/release/boardpress" "$name"
            tar -czf "packed/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: packed/*
          if-no-files-found: error

  publish:
    needs: [studio, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
