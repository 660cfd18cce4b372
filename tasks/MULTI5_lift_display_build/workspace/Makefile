CFLAGS = -std=c11 -Wall -Isrc
SOURCES = src/panel.c src/display.c build/texts.c

build/panel: $(SOURCES) src/display.h src/texts.h
	$(CC) $(CFLAGS) -o $@ $(SOURCES)

«% block texts %»
build/texts.c: tools/gentexts.py
«% endblock %»
	mkdir -p build
	python3 -B tools/gentexts.py texts > $@

test: build/panel
	sh tests/run.sh

clean:
	rm -rf build

.PHONY: test clean
