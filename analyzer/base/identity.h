/* A 64-bit identity for a tuple, built one field at a time. Some are stored, so the hash may never change. */
#pragma once

#include <stdint.h>

/* NULL differs from the empty string. */
uint64_t identity_add_text(uint64_t identity, const char *text);
uint64_t identity_add_number(uint64_t identity, int64_t number);
