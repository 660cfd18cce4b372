«% extends "workspace/splitlink/hut.py" %»
«% block state %»
        self._boots = {}
        self._streams = {}
«% endblock %»
«% block receive %»
        boot, seq = frame["boot"], frame["seq"]
        self._boots[mat] = max(boot, self._boots.get(mat, boot))
«% if old_boot == "dropped" %»
        if boot < self._boots[mat]:
            return
«% endif %»
        received, posted = self._streams.setdefault((mat, boot), ({}, {0}))
        is_new = seq not in received
        received[seq] = frame
        ack = {"type": "ack", "mat": mat, "boot": boot}
«% if ack == "each" %»
        self._transmit(ack | {"seq": seq})
«% elif ack == "highest_contiguous" %»
        upto = next(n for n in range(len(received) + 1) if n + 1 not in received)
        self._transmit(ack | {"upto": upto})
«% else %»
        top = max(received)
        self._transmit(ack | {"top": top, "gaps": [n for n in range(1, top) if n not in received]})
«% endif %»
        if not is_new:
            return
«% if old_boot == "late_list" %»
        if boot < self._boots[mat]:
            self._board.query(mat, frame["split"])
            return
«% endif %»
        for n in sorted(received.keys() - posted):
«% if order != "on_arrival" %»
            if «"n - 1" if order == "by_mat" else 'received[n]["prev"]'» not in posted:
                continue
«% endif %»
            posted.add(n)
            self._board.post(mat, received[n]["split"])
«% endblock %»
