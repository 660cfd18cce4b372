from registers.baptisms import Baptism, BaptismIndex
from registers.burials import Burial, BurialIndex
from registers.marriages import Marriage, MarriageIndex
from registers.search import Parish


def test_case_and_punctuation_do_not_matter():
    index = BaptismIndex()
    index.add(entry := Baptism(«year», "Bridget", "O'Neill"))
    assert index.find("ONEILL") == [entry]


def test_siblings_share_both_parents():
    index = BaptismIndex()
    anne = Baptism(«year», "Anne", "Webb", "Thomas", "Joan")
    john = Baptism(«year + 2», "John", "Webb", "Thomas", "Joan")
    for entry in (anne, john, Baptism(«year + 9», "Ruth", "Webb", "Thomas", "Sarah")):
        index.add(entry)
    assert index.siblings(anne) == [john]


def test_a_marriage_is_found_under_the_bride():
    index = MarriageIndex()
    index.add(entry := Marriage(«year», "Hale", "Webb"))
    assert index.find("Webb") == [entry]


def test_a_burial_is_matched_to_a_year_of_birth():
    index = BurialIndex()
    index.add(entry := Burial(«year + 60», "Anne", "Webb", age=62))
    assert index.born_about("Webb", «year») == [entry]


def test_the_timeline_starts_with_the_baptism():
    assert Parish("transcripts").timeline("Webb")[0] == («year», "Anne Webb baptised")
