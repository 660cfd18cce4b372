«% extends "workspace/gate/expressions.py" %»
«% block expression %»
    found, term = [], _operand(tokens)
    while tokens and tokens[0] in ("AND", "OR"):
        operator, right = tokens.pop(0), _operand(tokens)
        if operator == "OR":
            found, term = found + term, right
        else:
            term = [a | b for a in term for b in right]
    return found + term
«% endblock %»
