«% extends "workspace/imagegate/parser.py" %»
«% block fields %»
    comments: tuple = ()
«% endblock %»
«% block parse %»
def parse(text):
    instructions, comments, pieces = [], [], []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line.startswith("#"):
            if not pieces:
                comments = [*comments, line] if line else []
            continue
        pieces.append(line.removesuffix("\\"))
        if len(pieces) == 1:
            first = number
        if not line.endswith("\\"):
            instructions.append(_instruction(first, " ".join(pieces), tuple(comments)))
            comments, pieces = [], []
    return _with_a_stage(instructions)
«% endblock %»
