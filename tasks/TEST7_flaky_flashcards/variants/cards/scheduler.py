from dataclasses import replace
from datetime import timedelta

from cards import world

«% set forgot = {"one_day": "half", "half": "quarter", "quarter": "one_day"}[lapse] if fault == "lapse_mishandled" else lapse %»
«% set credit = {"ignored": "half", "full": "half", "half": "full"}[late] if fault == "late_review_miscredited" else late %»
«% set order = ("shortest_interval" if queue == "most_overdue" else "most_overdue") if fault == "queue_in_the_wrong_order" else queue %»
«% set low, high = {"either_way": (-2, 2), "later_only": (0, 3), "earlier_only": (-3, 0)}[jitter] %»

def _today():
    return (world.now() - timedelta(hours=«turnover + (fault == "day_turns_over_an_hour_out")»)).date()


def review(card, remembered):
    today = _today()
    if remembered:
        overdue = max(0, (today - card.due).days)
        interval = 2 * (card.interval + «{"ignored": "0", "full": "overdue", "half": "overdue // 2"}[credit]»)
        if interval >= 10:
            interval += world.between(«low», «high + (fault == "jitter_a_day_too_wide")»)
    else:
        interval = max(1, «{"one_day": "1", "half": "card.interval // 2", "quarter": "card.interval // 4"}[forgot]»)
    lapses = card.lapses + (not remembered)
    return replace(card, interval=interval, due=today + timedelta(interval), lapses=lapses)


def queue(cards):
    today = _today()
    due = [card for card in cards if card.due <= today]
    return sorted(due, key=lambda card: («{"most_overdue": "card.due", "shortest_interval": "card.interval", "most_lapses": "-card.lapses"}[order]», world.between(0, 999)))
