import sys

import pytest

from runner.models import target


@pytest.fixture
def restart(here, monkeypatch):
    """Call it to forget the user's modules, as a new process would have."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def forget():
        for name, module in list(sys.modules.items()):
            if str(here) in repr(getattr(module, "__spec__", None)):
                del sys.modules[name]
        sys.path_importer_cache.clear()
        for cached in (target.load_target, target.source_digest, target.imports_digest):
            cached.cache_clear()

    yield forget
    forget()
