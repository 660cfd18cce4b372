CFLAGS = -std=c11 -Wall -Wextra

wbj: $(wildcard src/*.c src/*.h)
	$(CC) $(CFLAGS) -o $@ src/*.c
