name: Install Coordbench
description: Installs the checked-out project from the lock file, so that `python` finds it.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.11"
    - run: |
        python bootstrap.py install
        echo "$PWD/.venv/bin" >> "$GITHUB_PATH"
      shell: bash
