from autoclave.recall import SporeTest, patients_to_ring, suspect_loads


def test_a_growth_reaches_back_to_the_last_clean_test():
    tests = [SporeTest(10, grew=False), SporeTest(13, grew=True)]
    assert suspect_loads(tests, latest_load=14) == [11, 12, 13, 14]


def test_each_patient_is_rung_once():
    assert patients_to_ring([11, 12], [("Moss", 11), ("Moss", 12), ("Pip", 9)]) == ["Moss"]
