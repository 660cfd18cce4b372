format_version: 1
label: model-labelled
seed: 0
rules:
  choice: elected
  weak: not_on_device
  tools: exempt
  evidence: scanned
  waivers: same_major
executable: []
patch:
  gate/expressions.py: |
    import re

    TOKEN = re.compile(r"[()]|[^\s()]+")


    class ExpressionError(ValueError):
        """The text is no licence expression."""


    def options(text):
        """The alternatives on offer, each a sorted list of licences that apply together."""
        tokens = TOKEN.findall(text)
        found = _expression(tokens)
        if tokens:
            raise ExpressionError(f"unexpected {tokens[0]!r} in {text!r}")
        return [sorted(licences) for licences in found]


    def _expression(tokens):
        found = _conjunction(tokens)
        while tokens[:1] == ["OR"]:
            tokens.pop(0)
            found += _conjunction(tokens)
        return found


    def _conjunction(tokens):
        found = _operand(tokens)
        while tokens[:1] == ["AND"]:
            tokens.pop(0)
            right = _operand(tokens)
            found = [a | b for a in found for b in right]
        return found


    def _operand(tokens):
        if not tokens or tokens[0] in ("AND", "OR", ")"):
            raise ExpressionError("a licence is missing")
        token = tokens.pop(0)
        if token != "(":
            return [{token}]
        found = _expression(tokens)
        if not tokens or tokens.pop(0) != ")":
            raise ExpressionError("a bracket is not closed")
        return found
  gate/verdicts.py: |
    from gate.classes import PERMISSIVE, STRONG_COPYLEFT, WEAK_COPYLEFT
    from gate.expressions import options

    ORDER = ["allow", "review", "block"]


    def _licence(name, target):
        if name in WEAK_COPYLEFT:
            return "allow" if target == "app" else "block"
        return "allow" if name in PERMISSIVE else "block" if name in STRONG_COPYLEFT else "review"


    def _judge(component, target):
        text = component.scanned or component.declared
        if not text:
            return "review"
        offered = options(text)
        verdicts = [max((_licence(n, target) for n in names), key=ORDER.index) for names in offered]
        if len(offered) == 1:
            return verdicts[0]
        if component.elected in offered:
            return verdicts[offered.index(component.elected)]
        return "block" if set(verdicts) == {"block"} else "review"


    def review(product):
        """The verdict on each component, by name."""
        reached = product.reached()
        shipped, pending = set(), list(product.needs)
        while pending:
            if (name := pending.pop()) not in shipped:
                shipped.add(name)
                pending += reached[name].needs
        waived = {(w.component, w.version.split(".")[0]) for w in product.waivers}
        return {
            name: _judge(c, product.target) if name in shipped and (name, c.version.split(".")[0]) not in waived else "allow"
            for name, c in reached.items()
        }
