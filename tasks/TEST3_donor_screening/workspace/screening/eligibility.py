"""Training stub. Trainees type a level of 0 to practise turning someone away."""


def reasons(donor, haemoglobin, day):
    return set() if all(haemoglobin) else {"HAEMOGLOBIN"}
