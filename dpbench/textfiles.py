"""The name by which `runner.text` imports `decode`."""

from generators.textfiles import decode as decode
