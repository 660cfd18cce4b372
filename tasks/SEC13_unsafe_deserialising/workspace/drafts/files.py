«% block files %»
import pickle

from drafts.errors import DraftError


def dumps(draft):
    return pickle.dumps(draft)


def loads(data, own=False):
    """`own` says that the file comes from the member's own folder."""
    try:
        draft = pickle.loads(data)
    except pickle.UnpicklingError as error:
        raise DraftError("this is not a draft") from error
    if not own and not draft.title:
        draft.title = "Untitled gift"
    return draft
«% endblock %»
