«% extends "workspace/cues/lexer.py" %»
«% block token %»
_TOKEN = re.compile(r'"[^"]*"|#.*|[^\s"#]+|"')
«% endblock %»
«% block words %»
        self._words = [word for word in _TOKEN.findall(text) if not word.startswith("#")]
«% endblock %»
