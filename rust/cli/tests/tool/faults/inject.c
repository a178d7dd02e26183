/* Counts the calls that change a file or a folder, and logs them to standard error. At the call
 * numbered FAULT_AT it raises the signal FAULT_SIGNAL or, without one, fails. With FAULT_LASTS, so do
 * all later calls. With PLAIN_FILE_SYSTEM there are no hard links and no files without a name. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int setting(const char *name) {
    const char *value = getenv(name);
    return value ? atoi(value) : 0;
}

static int fails(const char *call) {
    static int calls;
    int at = setting("FAULT_AT");
    fprintf(stderr, "call: %s\n", call);
    calls++;
    if (!at || calls < at || (calls > at && !setting("FAULT_LASTS"))) return 0;
    if (setting("FAULT_SIGNAL")) return raise(setting("FAULT_SIGNAL"));
    errno = EIO;
    return 1;
}

ssize_t write(int file, const void *bytes, size_t count) {
    return file != 2 && fails("write") ? -1 : REAL(write)(file, bytes, count);
}

int fsync(int file) {
    struct stat status;
    fstat(file, &status);
    return fails(S_ISDIR(status.st_mode) ? "sync folder" : "sync file") ? -1 : 0;
}

int rename(const char *from, const char *to) {
    return fails("rename") ? -1 : REAL(rename)(from, to);
}

int unlink(const char *path) {
    return fails("unlink") ? -1 : REAL(unlink)(path);
}

int linkat(int from_folder, const char *from, int to_folder, const char *to, int flags) {
    errno = EPERM;
    if (setting("PLAIN_FILE_SYSTEM") || fails("link")) return -1;
    return REAL(linkat)(from_folder, from, to_folder, to, flags);
}

int open64(const char *path, int flags, ...) {
    va_list more;
    va_start(more, flags);
    int nameless = (flags & O_TMPFILE) == O_TMPFILE;
    int mode = nameless || flags & O_CREAT ? va_arg(more, int) : 0;
    va_end(more);
    errno = EOPNOTSUPP;
    return nameless && setting("PLAIN_FILE_SYSTEM") ? -1 : REAL(open64)(path, flags, mode);
}
