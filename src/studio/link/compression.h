// zlib's format. In a build without zlib both calls fail, and the error says so.
#ifndef LINK_COMPRESSION_H
#define LINK_COMPRESSION_H

#include "runtime/base/bytes.h"

// Both fill an empty buffer.
bool compression_pack(Bytes plain, Buffer *packed, LoadError *error);

// Gives false, and leaves the error alone, if the bytes are damaged or unpack to more than `limit`.
// In that last case the buffer is just over the limit.
bool compression_unpack(Bytes packed, size_t limit, Buffer *plain, LoadError *error);

#endif
