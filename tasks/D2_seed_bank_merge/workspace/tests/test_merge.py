import json
from pathlib import Path

import pytest

from accessions.labels import current_ids
from accessions.matching import keys
from accessions.merge import merge_catalogue
from accessions.records import CatalogueError


@pytest.fixture
def export():
    lines = (Path(__file__).parents[1] / "export.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def test_spelling_does_not_hide_a_match(export):
    assert set(keys(export[0])) & set(keys(export[2]))


def test_packets_without_a_number_match_nothing(export):
    assert keys({**export[0], "collector_no": "«curator» s.n."}) == []


def test_every_id_can_still_be_looked_up(export):
    assert current_ids(merge_catalogue(export)).keys() == {record["id"] for record in export}


def test_a_record_without_a_duplicate_is_left_alone(export):
    assert export[-1] in merge_catalogue(export)


def test_ids_are_unique(export):
    with pytest.raises(CatalogueError):
        merge_catalogue(export + export[:1])
