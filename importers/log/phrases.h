/* The small forms that many log messages share. */
#pragma once

#include "analyzer/base/number.h"
#include "analyzer/base/span.h"

/* Takes "554ms", "1.250s", "80us" or "+1m2s48ms". Returns UNKNOWN, and takes nothing, for anything else. */
int64_t take_duration_ns(struct span *text);

/* Converts a field of digits from ms to ns. Returns UNKNOWN for any other text. */
int64_t ns_of_ms_field(struct span field);

/* Returns the integer after the first `label` and any blanks, or UNKNOWN. */
int64_t integer_after(struct span text, const char *label);

/* Returns the decimal number after the first `label`, or NAN. */
double decimal_after(struct span text, const char *label);

/* Returns the field as a pid or tid, or UNKNOWN if it is not one. */
int64_t id_of(struct span field);

/* "a.B.c" for "void a.B.c(int)(B.java:9)". Empty if the text has no bracket. */
struct span method_of(struct span signature);

/* Returns the first word that looks like a component, such as "com.acme.shop/.Main", or an empty span. */
struct span component_in(struct span text);
