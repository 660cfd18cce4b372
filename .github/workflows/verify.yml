# Regrades the submissions that a pull request adds. It has no secret, and records nothing.
name: Verify a submission

on:
  pull_request:
    paths: ["shared/submissions/**", "!shared/submissions/README.md"]

permissions:
  contents: read

jobs:
  regrade:
    runs-on: ubuntu-latest
    steps:
      - name: Check out the verifier, as it was before the pull request
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          persist-credentials: false
      - uses: ./.github/actions/install
      - name: Check out the pull request, as data
        uses: actions/checkout@v7
        with:
          path: .pull-request
          fetch-depth: 2
          persist-credentials: false
      - run: python -m runner.verify --pull-request .pull-request
