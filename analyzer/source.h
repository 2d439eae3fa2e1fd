/* The ways in which a device counts frames. Sources see the same frames differently and are never added. */
#pragma once

enum source {
	SOURCE_GFXINFO,
	SOURCE_GRAPHICSSTATS,
	SOURCE_COUNT
};

const char *source_name(enum source source);
enum source source_named(const char *name); /* SOURCE_COUNT if there is none */
