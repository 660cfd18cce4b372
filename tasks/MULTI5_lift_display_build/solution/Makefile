«% extends "workspace/Makefile" %»
«% block texts %»
.DELETE_ON_ERROR:

build/texts.c: tools/gentexts.py tools/catalogue.py texts $(wildcard texts/*.txt)
«% endblock %»
