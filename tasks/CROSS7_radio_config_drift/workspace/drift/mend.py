«% block mend %»
def mend(folder, today):
    raise NotImplementedError("edit the files by hand for now")
«% endblock %»
