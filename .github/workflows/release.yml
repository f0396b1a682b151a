name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: .ci/run
      - run: npm run release:files
      - run: gh release create "$GITHUB_REF_NAME" build/release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
