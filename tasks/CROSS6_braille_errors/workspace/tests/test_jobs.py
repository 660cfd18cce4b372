from gateway.jobs import submit
from spooler.bench import Bench
from spooler.client import Spooler
from translator.core import translate


def answer(text, copies=1, **bench):
    return submit(text, copies, "year-4-fractions", translate, Spooler(Bench(**bench)))


def test_a_worksheet_is_queued():
    assert answer("What is $6 ÷ 2$?").body == {"job": 1, "reference": "year-4-fractions"}


def test_low_paper_does_not_stop_a_job():
    assert answer("Spellings", sheets=20).status == 201


def test_no_copies_is_a_bad_request():
    assert answer("Spellings", copies=0).status == 400


def test_the_same_quota_serves_every_copy():
    bench = Bench(quota=10)
    submit("Spellings", 4, "a", translate, Spooler(bench))
    assert bench.quota == 6


def test_a_refused_job_uses_no_paper():
    bench = Bench(jammed=True)
    assert submit("Spellings", 4, "a", translate, Spooler(bench)).status >= 400
    assert (bench.sheets, bench.jobs) == (500, {})
