CFLAGS = -std=c11 -Wall -Wextra -Isrc

cutsim: sim/main.c $(wildcard src/*.c src/*.h)
	$(CC) $(CFLAGS) -o $@ sim/main.c src/*.c
