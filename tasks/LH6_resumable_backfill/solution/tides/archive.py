«% extends "workspace/tides/archive.py" %»
«% block write %»
        self.disk.write("scratch/day", text)
        self.disk.rename("scratch/day", _name(gauge, day))
«% endblock %»
