«% block imports %»
«% endblock %»
from sessions.instruments import INSTRUMENTS

CALL_FEE = «call_fee»


def porterage(player):
    return max(INSTRUMENTS[name].porterage for name in player.instruments)


def fee(session, player):
    """What one player gets for one session, line by line."""
«% block fee %»
    if session.cancelled_on:
        return {}
    lines = {"call": CALL_FEE, "porterage": porterage(player)}
    return {name: cents for name, cents in lines.items() if cents}
«% endblock %»
