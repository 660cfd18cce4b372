CFLAGS = -std=c11 -Wall -Wextra

bench: firmware/bench.c firmware/frame.c firmware/frame.h
	$(CC) $(CFLAGS) -o $@ firmware/bench.c firmware/frame.c

test: bench
	python3 -m pytest -q

.PHONY: test
