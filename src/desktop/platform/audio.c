#include "desktop/platform/audio.h"

#include "desktop/platform/stream.h"
#include "studio/storage/notice.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fcntl.h>
#include <unistd.h>

enum { DEVICE_SAMPLES = 512, KEPT_SAMPLES = 64 };

static bool is_open;
static Stream stream;
static _Atomic float loudness = 1;

// Decoded samples by the hash of their file; the oldest makes room.
static struct {
    uint64_t hash;
    Mix_Chunk *chunk;
} decoded[KEPT_SAMPLES];
static int decoded_count;

static void feed_device(void *unused, Uint8 *bytes, int size) {
    (void)unused;
    stream_pull(&stream, (Sample *)bytes, size / (int)sizeof(Sample), loudness);
}

void audio_open(void) {
    // ALSA prints a page of its own when there is no device; we say it in one line.
    int errors = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    is_open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 &&
              Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, DEVICE_SAMPLES, NULL, 0) == 0;
    dup2(errors, STDERR_FILENO);
    close(errors);
    close(nowhere);
    if (is_open) Mix_HookMusic(feed_device, NULL);
    if (!is_open) notify("There is no sound device, so it plays without sound.");
}

void audio_close(void) {
    if (!is_open) return;
    Mix_HookMusic(NULL, NULL);
    for (int i = 0; i < KEPT_SAMPLES; i++) Mix_FreeChunk(decoded[i].chunk);
    memset(decoded, 0, sizeof decoded);
    Mix_CloseAudio();
    Mix_Quit();
    is_open = false;
}

void audio_set_volume(float volume) {
    loudness = volume;
    if (is_open) Mix_Volume(-1, (int)(volume * MIX_MAX_VOLUME));
}

void audio_play_frame(const uint8_t *ram) {
    if (is_open) stream_push(&stream, ram);
}

void audio_play_sample(const char *name, Bytes file) {
    if (!is_open) return;
    uint64_t hash = hash_bytes(1, file.data, file.size);
    int index = 0;
    while (index < KEPT_SAMPLES && decoded[index].hash != hash) index++;
    if (index == KEPT_SAMPLES) {
        index = decoded_count++ % KEPT_SAMPLES;
        Mix_FreeChunk(decoded[index].chunk);
        decoded[index].hash = hash;
        decoded[index].chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1);
        if (!decoded[index].chunk) notify("%s: %s; save it as WAV or OGG", name, Mix_GetError());
    }
    if (decoded[index].chunk) Mix_PlayChannel(-1, decoded[index].chunk, 0);
}
