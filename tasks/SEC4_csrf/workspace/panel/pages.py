from html import escape
«% block imports %»
«% endblock %»

FORMS = [
    ("/roof/open", "Open the roof", []),
    ("/roof/close", "Park and close", []),
    ("/mount/slew", "Slew", ["alt", "az"]),
    ("/heater", "Set the dew heater", ["percent"]),
]


def home(session, dome):
    parts = [
        f"<h1>Clear skies, {escape(session.member)}</h1>",
        f"<p>The roof is {'open' if dome.roof_open else 'shut'}.</p>",
    ]
    for action, label, fields in FORMS:
        inputs = "".join(f'<label>{name} <input name="{name}"></label>' for name in fields)
«% block token %»
«% endblock %»
        parts.append(f'<form method="post" action="{action}">{inputs}<button>{label}</button></form>')
    parts.extend(f"<p>{escape(line)}</p>" for line in dome.log[-10:])
    return "\n".join(parts)
