«% extends "workspace/drafts/model.py" %»
«% block ends %»
«% if bad_shaft == "unthreaded" %»
        return [shaft if shaft <= self.shafts else 0 for shaft in formula.expand(self.threading)]
«% else %»
        return formula.expand(self.threading)
«% endif %»
«% endblock %»
