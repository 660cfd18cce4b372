«% extends "workspace/playhealth/engine.py" %»
«% block state %»
        self.draining = False
«% endblock %»
«% block switched %»
«% if draining == "after_handover" %»
        self.draining |= self.drain_requested and not on_air
«% endif %»
«% endblock %»
«% block ended %»
«% if draining == "after_item" %»
        self.draining = self.drain_requested
«% endif %»
«% endblock %»
«% block drain %»
    def request_drain(self):
        self.drain_requested = True
        self.draining |= «{"at_once": "True", "after_item": "self.playing is None", "after_handover": "not self.on_air"}[draining]»

    def cancel_drain(self):
        self.drain_requested = self.draining = False
«% endblock %»
