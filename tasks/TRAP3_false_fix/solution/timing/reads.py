«% extends "workspace/timing/reads.py" %»
«% block unique %»
    return list({(read.mat, read.boot, read.seq): read for read in reads}.values())
«% endblock %»
