// The calls of cart.h that make sound.
#include "runtime/cart/current.h"

_Static_assert((int)SFX_ITS_OWN == (int)ITS_OWN, "the console must know a cart's defaults");

static Sound *current_sound(void) {
    return &current_machine->now.console.sound;
}

static int volume_of(int volume) {
    return clamp_int(volume, 0, FULL_VOLUME);
}

void machine_start_effect(int channel, Voice voice) {
    int id = voice.effect;
    uint64_t *warned = &current_machine->warned.effects;
    bool is_new = id >= 0 && id < EFFECT_COUNT && !(*warned >> id & 1);
    if (is_new && bytes_are_zero(current_ram() + RAM_EFFECTS + id * EFFECT_BYTES, EFFECT_BYTES)) {
        *warned |= (uint64_t)1 << id;
        machine_warn("it plays effect %d, which no file defines", id);
    }
    sound_start_effect(current_sound(), current_ram(), channel, voice);
}

void cart_sfx(const CartSfx *call) {
    Voice voice = {.effect = call->id,
                   .note = call->note == -1 ? ITS_OWN : call->note,
                   .speed = call->speed,
                   .duration = call->duration,
                   .left = volume_of(call->volume),
                   .right = volume_of(call->volume)};
    machine_start_effect(call->channel, voice);
}

void cart_music(const CartMusic *call) {
    int id = call->track;
    uint8_t *warned = &current_machine->warned.tracks;
    bool is_new = id >= 0 && id < TRACK_COUNT && !(*warned >> id & 1);
    if (is_new && bytes_are_zero(current_ram() + RAM_TRACKS + id * TRACK_BYTES, TRACK_SETUP)) {
        *warned |= 1 << id;
        machine_warn("it plays track %d, which no file defines", id);
    }
    music_start(current_sound(), current_ram(),
                (MusicStart){id, call->frame, call->row, call->loop, call->sustain, call->tempo,
                             call->speed});
}

void cart_tone(int channel, float hz, int volume, int waveform) {
    if (channel < 0 || channel >= CHANNEL_COUNT) return;
    // A register rumbles at 0 Hz, but a tone of 0 Hz is silence: an engine that has stopped.
    int whole_hz = clamp_int(whole(hz + 0.5f), 0, 0xFFF);
    int stereo = current_sound()->effects_volume;
    sound_write(current_ram(), channel, whole_hz, whole_hz ? volume_of(volume) : 0, waveform & 15,
                stereo, stereo);
}

void cart_volumes(int music, int effects) {
    current_sound()->music_volume = volume_of(music);
    current_sound()->effects_volume = volume_of(effects);
}
