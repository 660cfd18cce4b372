CFLAGS = -std=gnu11 -Wall -Wextra -O1 -Isrc
LIBRARY = src/vet.c src/riff.c

batvet: src/main.c $(LIBRARY)
	$(CC) $(CFLAGS) -o $@ $^

test: tests/test_vet.c $(LIBRARY)
	$(CC) $(CFLAGS) -o /tmp/test_vet $^
	/tmp/test_vet

.PHONY: test
