def preferences(marks, withdrawn):
    """The candidates whom a paper supports, in order. `marks` maps a name to its number."""
    numbers, listed = sorted(set(marks.values())), []
«% if equal_marks == "spoil" %»
    if len(numbers) < len(marks):
        return []
«% endif %»
«% if gaps == "close_up" %»
    for number in numbers:
«% else %»
    for before, number in zip([0, *numbers], numbers):
        if number - before > «1 if gaps == "stop" else 2»:
            break
«% endif %»
        names = [name for name, mark in marks.items() if mark == number]
«% if equal_marks != "spoil" %»
        if len(names) > 1:
            «"break" if equal_marks == "stop" else "continue"»
«% endif %»
        if names[0] not in withdrawn:
            listed += names
«% if withdrawn != "pass_over" %»
        «"else" if withdrawn == "stop" else "elif number == 1"»:
            break
«% endif %»
    return listed
