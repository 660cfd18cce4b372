from gate.classes import PERMISSIVE, STRONG_COPYLEFT, WEAK_COPYLEFT
from gate.expressions import options

ALLOW, REVIEW, BLOCK = range(3)


def _licence(licence, component, product):
    if licence in WEAK_COPYLEFT:
        return ALLOW if «{"dynamic": 'component.linking == "dynamic"', "unmodified": "not component.modified", "not_on_device": 'product.target == "app"'}[weak]» else BLOCK
    return ALLOW if licence in PERMISSIVE else BLOCK if licence in STRONG_COPYLEFT else REVIEW


def _expression(text, component, product):
    alternatives = options(text)
    verdicts = [max(_licence(name, component, product) for name in one) for one in alternatives]
«% if choice == "elected" %»
    if component.elected in alternatives:
        return verdicts[alternatives.index(component.elected)]
    return verdicts[0] if len(verdicts) == 1 else max(min(verdicts), REVIEW)
«% else %»
    return «"min(verdicts)" if choice == "kindest" else "verdicts[0]"»
«% endif %»


def _shipped(product):
    names, pending = set(), list(product.needs)
    while pending:
        if (name := pending.pop()) not in names:
            names.add(name)
            pending += product.components[name].needs
    return names


def _waived(component, product):
    ours = [int(number) for number in component.version.split(".")]
    stated = [w.version.split(".") for w in product.waivers if w.component == component.name]
    return any(«{"exact": "ours == theirs", "same_major": "ours[0] == theirs[0]", "up_to": "ours <= theirs"}[waivers]» for theirs in (list(map(int, s)) for s in stated))


def review(product):
    """The verdict on each component, by name."""
    reached, verdicts = product.reached(), {}
    shipped = _shipped(product)
    for name, component in reached.items():
        texts = «{"declared": "[component.declared or component.scanned]", "scanned": "[component.scanned or component.declared]", "both": "[component.declared, component.scanned]"}[evidence]»
        verdict = max((_expression(t, component, product) for t in texts if t), default=REVIEW)
        if name not in shipped«" and not component.emits_code" if tools == "unless_generating" else ""»:
            verdict = «"min(verdict, REVIEW)" if tools == "review_at_most" else "ALLOW"»
        verdicts[name] = "allow" if _waived(component, product) else ("allow", "review", "block")[verdict]
    return verdicts
