// All that a host must provide. A host only carries things in and out: every rule is the studio's.
// There are three: desktop/platform/host.c, web/wasm/, and tests/portable/memory_host.c.
#ifndef STUDIO_HOST_H
#define STUDIO_HOST_H

#include "runtime/base/image.h"
#include "runtime/cart/kind.h"

// Seconds since some moment in the past. The clock never jumps.
double host_seconds(void);

// ---- Storage: files with paths such as "saves/race/settings". Jobs may call these too.

// All zeros if there is no such file or folder.
typedef struct {
    uint64_t stamp;    // changes when the file does, or when a folder gains or loses a file
    uint64_t identity; // is the same by whatever name the file is reached
    bool is_folder, is_link;
    bool is_read_only;
} FileStatus;

typedef void FileVisit(const char *path, void *context);

FileStatus host_file_status(const char *path);

// Gives the bytes in new memory with a zero after them, or NULL. The limit is in bytes.
char *host_read_file(const char *path, size_t limit, size_t *size, LoadError *error);

// Makes the folders too. A failure or a kill leaves the old file whole; a durable write also
// survives a power cut, and takes longer.
bool host_write_file(const char *path, Bytes bytes, bool is_durable, LoadError *error);

// A file that is already missing counts as removed.
bool host_remove_file(const char *path, LoadError *error);

// Visits each entry of a folder whose name does not begin with a dot, in the order of the names.
void host_list_folder(const char *folder, FileVisit *visit, void *context);

// The absolute path without links, in new memory; NULL if the file is missing.
char *host_real_path(const char *path);

// Reserves a path for this window until it unlocks it, ends or is killed. Gives NULL if another
// window holds the lock.
typedef struct HostLock HostLock;
HostLock *host_lock(const char *path);
void host_unlock(HostLock *lock);

// ---- Slow work. Each `finish` gives false while the work goes on, unless it is told to wait, and
// frees the handle when it gives true.

// A host without threads does the work at once.
typedef struct HostJob HostJob;
HostJob *host_start_job(void (*work)(void *context), void *context);
bool host_finish_job(HostJob *job, bool waits);

// Compiles a .c file or a folder of them. The code is NULL if that failed, and the report says why.
typedef struct HostBuild HostBuild;
HostBuild *host_start_build(const char *path);
bool host_finish_build(HostBuild *build, bool waits, CartCode **code, LoadReport *report);

// Decodes a PNG or GIF file.
Image host_decode_image(const char *path, Bytes file, LoadError *error);

// ---- Output

// Plays one frame of the sound registers in the console's memory.
void host_play_sound(const uint8_t *ram);

// Plays a WAV or OGG file.
void host_play_sample(const char *name, Bytes file);

// Shows the user a message for long enough to read it. Jobs may call this too.
void host_show_message(const char *text);

// Writes a line of a cart's trace, or else of errors, to the terminal or the browser's console.
void host_log(const char *text, bool is_error);

// Helps the user to a stored file, such as a track that they want to send to a friend.
void host_show_file(const char *path);

#endif
