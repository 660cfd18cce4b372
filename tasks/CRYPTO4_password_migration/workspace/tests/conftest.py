import hashlib

import pytest

from members.accounts import Accounts
from members.settings import Settings


@pytest.fixture
def rows():
    return {
        "0412": {"hash": "sha1$9f$" + hashlib.sha1(b"9fgreat-aunt").hexdigest(), "staff": False},
        "0007": {"hash": "md5$" + hashlib.md5(b"tithe").hexdigest().upper(), "staff": True},
    }


@pytest.fixture
def accounts(rows):
    return Accounts(rows, Settings(cost=4, pepper_id="a", peppers={"a": b"for tests"}))
