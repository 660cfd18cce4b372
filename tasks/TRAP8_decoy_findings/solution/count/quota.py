«% extends "workspace/count/quota.py" %»
«% block quota %»
    return «{"whole_vote": "(valid // (seats + 1) + 1) * VOTE", "rounded_up": "-(-valid * VOTE // (seats + 1))", "next_hundredth": "valid * VOTE // (seats + 1) + 1"}[quota]»
«% endblock %»
