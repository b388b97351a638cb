// The calls of cart.h that read and write memory: bytes, the map, flags and the cart's banks.
#include "runtime/cart/current.h"
#include "runtime/cart/map.h"

#include <string.h>

// What each bit of sync_banks's mask covers.
static const struct {
    int address, size;
} PARTS[8] = {
    {RAM_SPRITES, 256 * SPRITE_BYTES},
    {RAM_SPRITES + 256 * SPRITE_BYTES, 256 * SPRITE_BYTES},
    {RAM_MAP, RAM_PADS - RAM_MAP},
    {RAM_WAVEFORMS, RAM_PATTERNS - RAM_WAVEFORMS},
    {RAM_PATTERNS, RAM_MUSIC - RAM_PATTERNS},
    {RAM_PALETTE, PALETTE_BYTES},
    {RAM_FLAGS, SPRITE_COUNT},
    {RAM_SCREEN, RAM_PALETTE - RAM_SCREEN},
};

int cart_peek(const CartPeek *call) {
    current_machine->reads_screen |= (int64_t)call->address * call->bits < RAM_PALETTE * 8;
    return memory_peek(current_ram(), call->address, call->bits);
}

void cart_poke(const CartPoke *call) {
    memory_poke(current_ram(), call->address, call->value, call->bits);
}

void cart_ram_copy(int to, int from, int size) {
    current_machine->reads_screen |= from < RAM_PALETTE;
    memory_copy(current_ram(), to, from, size);
}

void cart_ram_set(int to, int value, int size) {
    memory_fill(current_ram(), to, value, size);
}

// -1, which is outside memory, for a cell outside the map.
static int cell_address(float x, float y) {
    bool inside = clip_holds((Clip){0, 0, MAP_WIDTH, MAP_HEIGHT}, whole(x), whole(y));
    return inside ? RAM_MAP + whole(y) * MAP_WIDTH + whole(x) : -1;
}

int cart_mget(float x, float y) {
    return memory_peek(current_ram(), cell_address(x, y), 8);
}

void cart_mset(float x, float y, int id) {
    memory_poke(current_ram(), cell_address(x, y), id, 8);
}

static int flag_address(int id, int flag) {
    bool exists = id >= 0 && id < SPRITE_COUNT && flag >= 0 && flag < 8;
    return exists ? (RAM_FLAGS + id) * 8 + flag : -1;
}

bool cart_fget(int id, int flag) {
    return memory_peek(current_ram(), flag_address(id, flag), 1);
}

void cart_fset(int id, int flag, bool on) {
    memory_poke(current_ram(), flag_address(id, flag), on, 1);
}

static void copy_part(uint8_t *memory, uint8_t *bank, int size, bool to_bank) {
    memcpy(to_bank ? bank : memory, to_bank ? memory : bank, size);
}

static void sync_palettes(CartBank *bank, bool to_bank) {
    Console *console = &current_machine->now.console;
    for (int video = 0; video < 2; video++) {
        uint8_t *memory = video == console->bank ? console->ram : console->other_bank;
        uint8_t *kept = video ? bank->overlay_palette : bank->ram + RAM_PALETTE;
        if (video == 1 && !to_bank && palette_is_empty(kept)) continue;
        copy_part(memory + RAM_PALETTE, kept, PALETTE_BYTES, to_bank);
    }
}

void cart_sync_banks(const CartSync *call) {
    Machine *machine = current_machine;
    if (call->bank < 0 || call->bank >= CART_BANKS) return;
    int mask = (call->mask ? call->mask : 0xFF) & ~machine->synced; // each part once a frame
    machine->synced |= mask;

    // Snapshots need hold the banks only from the first write on.
    if (call->tocart && !machine->now.banks_changed) {
        memcpy(machine->changed_banks, machine->loaded_banks, sizeof machine->changed_banks);
        machine->now.banks_changed = true;
    }
    CartBank *banks = machine->now.banks_changed ? machine->changed_banks : machine->loaded_banks;
    CartBank *bank = &banks[call->bank];
    for (int part = 0; part < COUNT(PARTS); part++) {
        int address = PARTS[part].address;
        if (!(mask >> part & 1)) continue;
        if (!call->tocart) machine->now.bank_of_part[part] = (uint8_t)call->bank;
        if (address == RAM_PALETTE) {
            sync_palettes(bank, call->tocart);
        } else {
            copy_part(current_ram() + address, bank->ram + address, PARTS[part].size, call->tocart);
        }
    }
}

void cart_map_restore(void) {
    memcpy(current_ram() + RAM_MAP, current_machine->loaded_banks[0].ram + RAM_MAP,
           RAM_PADS - RAM_MAP);
    current_machine->now.bank_of_part[2] = 0;
}

static void apply_changes(uint8_t *memory, const uint8_t *old, const uint8_t *new, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (old[i] != new[i]) memory[i] = new[i];
    }
}

void machine_replace_assets(Machine *machine, const CartBank banks[CART_BANKS]) {
    Console *console = &machine->now.console;
    for (int part = 0; part < COUNT(PARTS); part++) {
        int at = PARTS[part].address;
        int bank = machine->now.bank_of_part[part];
        uint8_t *memory = at < RAM_SPRITES && console->bank ? console->other_bank : console->ram;
        apply_changes(memory + at, machine->loaded_banks[bank].ram + at, banks[bank].ram + at,
                      PARTS[part].size);
    }
    if (machine->now.banks_changed) {
        apply_changes((uint8_t *)machine->changed_banks, (const uint8_t *)machine->loaded_banks,
                      (const uint8_t *)banks, sizeof machine->loaded_banks);
    }
    memcpy(machine->loaded_banks, banks, sizeof machine->loaded_banks);
}
