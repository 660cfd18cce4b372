/* Reads lines of "name<TAB>hex", and vets each in a child, with no readable memory after the file. */
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "vet.h"

int main(void)
{
    static const char *const NAMES[] = {"ok", "bad name", "not wav", "corrupt", "bad format", "smuggled"};
    static char line[8192];
    size_t page = sysconf(_SC_PAGESIZE);
    uint8_t *memory = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    mprotect(memory + page, page, PROT_NONE);
    setbuf(stdout, NULL);
    while (fgets(line, sizeof line, stdin)) {
        char *hex = strchr(line, '\t');
        size_t size = strlen(hex + 1) / 2;
        uint8_t *data = memory + page - size;
        int status;

        *hex++ = 0;
        for (size_t i = 0; i < size; i++)
            sscanf(hex + 2 * i, "%2hhx", data + i);
        if (fork() == 0) {
            struct upload upload = {0};

            setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = 100000}, NULL);
            enum verdict verdict = vet_upload(line, data, size, &upload);
            if (verdict == VET_OK)
                printf("=%s %zu %u\n", upload.stored_name, upload.keep, upload.frames);
            else
                printf("=%s\n", NAMES[verdict]);
            _exit(42);
        }
        wait(&status);
        if (!WIFEXITED(status) || WEXITSTATUS(status) != 42)
            puts("=a crash or a hang");
    }
    return 0;
}
