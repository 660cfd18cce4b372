CFLAGS = -std=c11 -Wall -Wextra
SOURCES = $(wildcard src/*.c)

readout: $(SOURCES) $(wildcard src/*.h)
	$(CC) $(CFLAGS) -o $@ $(SOURCES)

test: readout
	sh tests/run.sh

.PHONY: test
