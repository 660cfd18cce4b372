import pytest


@pytest.fixture
def conf(here):
    """Writes config files, as in `conf(model="name: x")`, each as its group's option `mine`."""

    def write(**texts):
        for group, text in texts.items():
            (here / "conf" / group).mkdir(parents=True, exist_ok=True)
            (here / "conf" / group / "mine.yaml").write_text(text)
        return [here / "conf"]

    return write
