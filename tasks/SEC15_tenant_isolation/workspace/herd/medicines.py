from datetime import date, timedelta

# Days after treatment on which the milk must not go into the tank.
WITHDRAWAL_DAYS = {"calcium": 0, "footbath": 0, "painkiller": 5, "penicillin": 7, "dry-cow": 54}


def is_withheld(treatment, today):
    days = WITHDRAWAL_DAYS[treatment["drug"]]
    clear = date.fromisoformat(treatment["day"]) + timedelta(days=days)
    return days > 0 and date.fromisoformat(today) <= clear
