// The calls of cart.h that make sound.
#include "cart/machine.h"

_Static_assert((int)SFX_ITS_OWN == (int)ITS_OWN, "the console must know a cart's defaults");

static Sound *const sound = &machine.now.console.sound;
static uint8_t *const ram = machine.now.console.ram;

static int volume_of(int volume) {
    return clamp_int(volume, 0, FULL_VOLUME);
}

void cart_sfx(const CartSfx *call) {
    Voice voice = {call->id,
                   call->note == -1 ? ITS_OWN : call->note,
                   call->speed,
                   .duration = call->duration,
                   .left = volume_of(call->volume),
                   .right = volume_of(call->volume)};
    sound_start_effect(sound, ram, call->channel, voice);
}

void cart_music(const CartMusic *call) {
    music_start(sound, ram,
                (MusicStart){call->track, call->frame, call->row, call->loop, call->sustain,
                             call->tempo, call->speed});
}

void cart_tone(int channel, float hz, int volume, int waveform) {
    if (channel < 0 || channel >= CHANNEL_COUNT) return;
    // A register rumbles at 0 Hz, but a tone of 0 Hz is silence: an engine that has stopped.
    int whole_hz = clamp_int(whole(hz + 0.5f), 0, 0xFFF);
    sound_write(ram, channel, whole_hz, whole_hz ? volume_of(volume) : 0,
                waveform & 15, sound->effects_volume, sound->effects_volume);
}

void cart_volumes(int music, int effects) {
    sound->music_volume = volume_of(music);
    sound->effects_volume = volume_of(effects);
}

void cart_sample(const char *file) {
    if (!file) return;
    machine_enter_host();
    bool exists = machine.outside.find_asset(machine.outside.host, file, false).data;
    machine_leave_host();
    if (!exists) machine_fail("there is no sample '%s'; put it beside the cart", file);
    machine_tell(TELL_SAMPLE, file, NULL);
}
