# With changesets waiting, this opens a pull request that applies them. With none, it publishes any new version.
name: Release

on:
  workflow_dispatch:

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      # npm trusts this workflow by its file name, so there is no token. See scripts/release.sh.
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          package-manager-cache: false
      - run: npm run setup
      - uses: changesets/action@v2
        with:
          version-script: npm run changeset -- version
          publish-script: npm run release
          github-token: ${{ secrets.GITHUB_TOKEN }}
