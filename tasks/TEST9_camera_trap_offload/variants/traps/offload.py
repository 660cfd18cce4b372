from traps.media import Full, Offline, Unreadable
from traps.report import Report

«% set on_unreadable = {"skip": "stop", "stop": "skip", "salvage": "skip"}[unreadable] if fault == "unreadable_file_mishandled" else unreadable %»
«% set on_bad = {"remove": "set_aside", "set_aside": "remove", "write_again": "remove"}[bad_copy] if fault == "bad_copy_mishandled" else bad_copy %»
«% set on_full = {"stop": "try_the_rest", "try_the_rest": "stop", "roll_back": "stop"}[full] if fault == "full_archive_mishandled" else full %»
«% set erases = {"copied": "before_trouble", "nothing": "before_trouble", "before_trouble": "copied"}[erasing] if fault == "wrong_files_erased_after_trouble" else erasing %»

def _write(archive, name, data, pause):
    for left in reversed(range(«tries - (fault == "gives_up_a_try_early")»)):
        try:
            archive.write(name, data)
            return True
        except Offline:
            if «"True" if fault == "pause_after_the_last_try" else "left"»:
                pause(5)
    return False


def _copy(archive, name, data, pause):
    written = False
    for _ in range(«2 if on_bad == "write_again" else 1»):
        if not _write(archive, name, data, pause):
            break
        written = True
        if archive.read(name) == data:
            return True
    if written:
        «'archive.rename(name, name + ".bad")' if on_bad == "set_aside" else "archive.remove(name)"»
    return False


def _transfer(card, archive, pause):
    names, copied, failed = card.names(), [], []
    for name in names:
        try:
            try:
                data = card.read(name)
            except Unreadable as error:
«% if on_unreadable == "salvage" %»
                _write(archive, name + ".partial", error.partial, pause)
«% endif %»
                failed.append(name)
                «"break" if on_unreadable == "stop" else "continue"»
            (copied if _copy(archive, name, data, pause) else failed).append(name)
        except Full:
            failed.append(name)
«% if on_full == "roll_back" %»
            while copied:
                archive.remove(copied.pop())
«% endif %»
            «"continue" if on_full == "try_the_rest" else "break"»
    for name in copied:
        if «{"copied": "True", "nothing": "not failed", "before_trouble": "not failed or names.index(name) < names.index(failed[0])"}[erases]»:
            card.erase(name)
    return Report(copied, failed, [name for name in names if name not in copied + failed])


def offload(card, archive, pause):
    card.mount()
«% if fault == "card_left_mounted_after_a_crash" %»
    report = _transfer(card, archive, pause)
    card.unmount()
    return report
«% else %»
    try:
        return _transfer(card, archive, pause)
    finally:
        card.unmount()
«% endif %»
