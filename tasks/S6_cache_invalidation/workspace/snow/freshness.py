«% block watch %»
from snow.pages import run_key


def watch(runs, cache):
    """Keeps the cache in step with the patrol's edits."""

    def edited(before, after):
        cache.invalidate(run_key((after or before).id))

    runs.listen(edited)
«% endblock %»
