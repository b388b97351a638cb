#include "studio/link/compression.h"

#ifdef HAVE_ZLIB

#include <zlib.h>

bool compression_pack(Bytes plain, Buffer *packed, LoadError *error) {
    uLongf size = compressBound(plain.size);
    int result = compress2((Bytef *)buffer_extend(packed, size), &size, (const Bytef *)plain.data,
                           plain.size, Z_BEST_COMPRESSION);
    packed->size = size;
    return result == Z_OK || load_fail(error, "warmwheels: there is no memory to pack a link in");
}

bool compression_unpack(Bytes packed, size_t limit, Buffer *plain, LoadError *error) {
    (void)error;
    uLongf size = limit + 1;
    int result = uncompress((Bytef *)buffer_extend(plain, size), &size, (const Bytef *)packed.data,
                            packed.size);
    plain->size = size;
    return result == Z_OK && size <= limit;
}

#else

bool compression_pack(Bytes plain, Buffer *packed, LoadError *error) {
    (void)plain;
    (void)packed;
    return load_fail(error, "warmwheels: links need zlib; run 'make setup', and build again");
}

bool compression_unpack(Bytes packed, size_t limit, Buffer *plain, LoadError *error) {
    (void)limit;
    return compression_pack(packed, plain, error);
}

#endif
