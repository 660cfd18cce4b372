«% extends "workspace/cctv/archive.py" %»
«% block wipe %»
        if all(other.digest != clip.digest for other in self.clips.values()):
            self.vault.wipe(clip.digest)
«% endblock %»
