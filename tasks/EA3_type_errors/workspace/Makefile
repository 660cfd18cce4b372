CFLAGS = -std=c11 -Wall -Wconversion -Isrc

test:
	$(CC) $(CFLAGS) -o /tmp/stall_test tests/test_stall.c src/*.c
	/tmp/stall_test

.PHONY: test
