import pytest

from vault.casebook import Casebook
from vault.keyring import Keyring
from vault.offices import Office
from vault.store import Store


@pytest.fixture
def ring():
    return Keyring()


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def book(ring, store):
    return Casebook(ring, store)


@pytest.fixture
def offices():
    return [Office(name) for name in «offices|py»]
