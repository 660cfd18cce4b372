«% extends "workspace/watch/advisories.py" %»
«% block holds %»
«% set release = 'version.partition("-")[0]' %»
        if versions.is_before(«"version" if candidates == "before_release" else release», self.introduced):
            return False
        return self.fixed is None or versions.is_before(«release if candidates == "as_release" else "version"», self.fixed)
«% endblock %»
