«% extends "workspace/count/papers.py" %»
«% block latest %»
def _date(paper):
    return [int(part) for part in reversed(paper.returned.split("/"))]


def latest(papers):
    """One paper a grazier."""
    kept = {}
    for paper in papers:
        if _date(paper) >= _date(kept.get(paper.grazier, paper)):
            kept[paper.grazier] = paper
    return list(kept.values())
«% endblock %»
