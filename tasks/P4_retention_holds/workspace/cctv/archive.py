from cctv.records import Clip, Hold, Incident


class ArchiveError(Exception):
    """The request cannot be met."""


class Archive:
    def __init__(self, vault):
        self.vault = vault
        self.clips = {}
        self.incidents = {}
        self.holds = {}
        self.destruction_log = []

    def upload(self, clip_id, camera, start, end, recording):
        if clip_id in self.clips:
            raise ArchiveError(f"{clip_id} is already in the catalogue")
        if end <= start:
            raise ArchiveError(f"{clip_id} ends before it starts")
        self.clips[clip_id] = Clip(clip_id, camera, start, end, self.vault.put(recording))
        return self.clips[clip_id]

    def cut_excerpt(self, clip_id, source_id, start, end, recording):
        source = self.clips[source_id]
        if source.source or not (source.start <= start and end <= source.end):
            raise ArchiveError("an excerpt must lie within an original clip")
        excerpt = self.upload(clip_id, source.camera, start, end, recording)
        excerpt.source = source_id
        return excerpt

    def play(self, clip_id, viewer, day):
        clip = self.clips[clip_id]
        recording = self.vault.get(clip.digest)
        clip.viewings.append((viewer, day))
        return recording

    def link(self, clip_id, reference):
        self.incidents.setdefault(reference, Incident(reference))
        self.clips[clip_id].incident = reference

    def close_incident(self, reference, day):
        self.incidents[reference].closed = day

    def uphold_erasure(self, clip_id):
        self.clips[clip_id].erasure_requested = True

    def place_hold(self, reference, camera, start, end):
        if reference in self.holds:
            raise ArchiveError(f"there is already a hold {reference}")
        self.holds[reference] = Hold(reference, camera, start, end)

    def release_hold(self, reference, day):
        self.holds[reference].released = day

    def destroy(self, clip_id, day):
        clip = self.clips.pop(clip_id)
«% block wipe %»
        self.vault.wipe(clip.digest)
«% endblock %»
        self.destruction_log.append((day, clip_id))
