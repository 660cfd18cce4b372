name: Install Coordbench
description: Installs the checked-out project, so that `python` finds it.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v5
      with:
        python-version: "3.11"
    - run: python -m pip install --editable .
      shell: bash
