# Builds the studio, for the workflows that publish it.
name: Studio

on:
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: web/package-lock.json
      - run: rustup update --no-self-update stable && rustup default stable
      - run: CHROMIUM=$(command -v google-chrome) web/check
      - uses: actions/upload-artifact@v4
        with:
          name: studio
          path: web/dist/boardpress.html
          if-no-files-found: error
