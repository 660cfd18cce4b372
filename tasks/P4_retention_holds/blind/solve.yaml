format_version: 1
label: model-labelled
seed: 0
rules:
  incident_clock: recorded
  hold_scope: whole_tram
  release: cooling_off
  erasure: any_unheld
  excerpts: go_with_source
executable: []
patch:
  cctv/archive.py: |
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
            if all(other.digest != clip.digest for other in self.clips.values()):
                self.vault.wipe(clip.digest)
            self.destruction_log.append((day, clip_id))
  cctv/sweep.py: |
    from datetime import timedelta

    ROUTINE = timedelta(days=28)
    INCIDENT = timedelta(days=180)
    APPEAL = timedelta(days=14)


    def _held(archive, clip, today):
        return any(
            hold.camera.tram == clip.camera.tram
            and hold.start < clip.end
            and clip.start < hold.end
            and (hold.released is None or today < hold.released + APPEAL)
            for hold in archive.holds.values()
        )


    def sweep(archive, today):
        """Destroy the clips that are due, and return their ids."""
        free = [clip for clip in archive.clips.values() if not _held(archive, clip, today)]
        own = {
            clip.id
            for clip in free
            if clip.erasure_requested or clip.end.date() + (INCIDENT if clip.incident else ROUTINE) <= today
        }
        due = sorted(clip.id for clip in free if clip.id in own or clip.source in own)
        for clip_id in due:
            archive.destroy(clip_id, today)
        return due
