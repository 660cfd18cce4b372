«% block imports %»
«% endblock %»
from drafts.errors import DraftError


«% block expand %»
def expand(text):
    try:
        return list(eval(text))
    except SyntaxError as error:
        raise DraftError(f"the threading makes no sense: {text}") from error
«% endblock %»


def condense(ends):
    """A short formula for a threading that was clicked in end by end."""
    for size in range(1, len(ends) // 2 + 1):
        times, rest = divmod(len(ends), size)
        unit = ends[:size]
        if unit * times + unit[:rest] == ends:
            return f"{unit} * {times}" + (f" + {unit[:rest]}" if rest else "")
    return str(ends)
