# Builds the site. It publishes main to GitHub Pages, and attaches the packed site to a tag's release. It runs no tests.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # The runner has conda too, but this route compiles no tool.
      ROWL_CALL_ROUTE: rustup
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          key: publish-${{ hashFiles('Cargo.lock', 'Cargo.toml', 'Trunk.toml', 'scripts/lib/*.sh') }}
          path: |
            ~/.cache/rowl-call
            ~/.cache/trunk
            ~/.cargo/registry
            target
      - name: Build and pack the site
        run: scripts/pack "$RUNNER_TEMP/rowl-call.tar.gz"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - uses: actions/upload-artifact@v7
        with:
          name: packed-site
          path: ${{ runner.temp }}/rowl-call.tar.gz
          if-no-files-found: error

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - name: Publish to GitHub Pages
        id: pages
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packed-site
      - name: Attach the packed site to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          gh release view "$TAG" > /dev/null 2>&1 || gh release create "$TAG" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$TAG" rowl-call.tar.gz --clobber
