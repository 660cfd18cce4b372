from subs.srt import Cue


def retime(cues, offset_ms):
    done = []
    for cue in cues:
        start, end, text = cue.start + offset_ms, cue.end + offset_ms, cue.text
        if not text«"" if fault == "spaces_taken_for_text" else ".strip()"»:
            «{"drop": "continue", "refuse": "raise ValueError('blank cue')", "placeholder": "text = '...'"}[blank]»
        if end <= 0:
            continue
        if start < 0:
«% set way = {"clip": "slide", "drop": "clip", "slide": "clip"}[opening] if fault == "opening_cue_mishandled" else opening %»
            «{"clip": "start = 0", "drop": "continue", "slide": "start, end = 0, end - start"}[way]»
«% set early, late = {"nearest": (20, 20), "outward": (0, 39), "inward": (39, 0)}[snap] %»
«% if fault == "end_snapped_wrongly" %»
«% set late = 0 if snap == "nearest" else early %»
«% endif %»
        start, end = (start + «early») // 40 * 40, (end + «late») // 40 * 40
        if end - start < «shortest - 40 if fault == "flash_cue_mishandled" else shortest»:
            «{"hold_longer": "end = start + %d" % shortest, "show_sooner": "start = max(0, end - %d)" % shortest, "drop": "continue"}[flash]»
        if done and done[-1].end - start > «40 if fault == "overlap_mishandled" else 0»:
«% if overlap == "trim_earlier" %»
            done[-1] = Cue(done[-1].start, start, done[-1].text)
«% elif overlap == "delay_later" %»
            start = done[-1].end
«% else %»
            earlier = done.pop()
            start, end, text = earlier.start, max(end, earlier.end), earlier.text + "\n" + text
«% endif %»
        done.append(Cue(start, end, text))
    return done
