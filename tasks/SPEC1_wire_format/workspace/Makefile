CFLAGS = -std=c11 -Wall -Wextra -Isrc

/tmp/bench: bench/main.c $(wildcard src/*.c) $(wildcard src/*.h)
	$(CC) $(CFLAGS) -o $@ bench/main.c $(wildcard src/*.c)
