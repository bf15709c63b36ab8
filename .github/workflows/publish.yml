# Builds and tests every change. It publishes main to GitHub Pages, and attaches the packed site to a tag's release.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Lint, build and test
        run: .ci/run
      - name: Pack the site
        run: scripts/pack
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - uses: actions/upload-artifact@v4
        with:
          name: packed-site
          path: target/rowl-call.tar.gz
          if-no-files-found: error

  deploy:
    if: github.event_name != 'pull_request' && (github.ref == 'refs/heads/main' || github.ref_type == 'tag')
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      id-token: write
      pages: write
    environment:
      # The github-pages environment admits only the default branch.
      name: ${{ github.ref_type == 'tag' && 'release' || 'github-pages' }}
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - name: Publish to GitHub Pages
        id: pages
        if: github.ref_type == 'branch'
        uses: actions/deploy-pages@v4
      - if: github.ref_type == 'tag'
        uses: actions/download-artifact@v4
        with:
          name: packed-site
      - name: Attach the packed site to the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          gh release view "$TAG" > /dev/null 2>&1 || gh release create "$TAG" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$TAG" rowl-call.tar.gz --clobber
