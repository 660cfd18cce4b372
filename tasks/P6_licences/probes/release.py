from gate.bom import Product
from gate.expressions import options
from gate.verdicts import review


def ask(question):
    if isinstance(question, list):
        return [options(text) for text in question]
    return review(Product.from_json(question))
