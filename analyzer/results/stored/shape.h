/*
 * Packs a struct and all that it points to, and unpacks it again, from one description of its members:
 *
 *	SHAPE(rate_frames, NUMBER(rate_hz), NUMBER(frames))
 *	SHAPE(refresh, ARRAY(rates, rate_frames), NUMBER(commonest_hz))
 *
 * The bytes have no version and no names, so only the build that packed them can read them.
 */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

enum member_form {
	FORM_NUMBERS,
	FORM_TEXTS,
	FORM_BYTES,
	FORM_FRAME_KIND,
	FORM_STRUCTS,
	FORM_POINTER,
	FORM_ARRAY,
	FORM_LIST,
	FORM_LEFT_OUT,
};

struct shape;

struct member {
	enum member_form form;
	size_t offset;
	size_t size;
	const struct shape *(*shape)(void); /* of the structs that it holds or points to */
};

struct shape {
	size_t size;
	const struct member *members;
	size_t member_count;
};

/* Defines NAME_shape(), which describes struct NAME. */
#define SHAPE(name, ...) \
	static const struct shape *name##_shape(void) \
	{ \
		typedef struct name described; \
		static const struct member members[] = { __VA_ARGS__ }; \
		static const struct shape shape = { sizeof(described), members, G_N_ELEMENTS(members) }; \
		return &shape; \
	}

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): these name members and types, pointers too */
#define MEMBER_VALUE(member) (((described *)0)->member)
#define MEMBER(member, form, ...) \
	{ \
		form, offsetof(described, member), sizeof MEMBER_VALUE(member), __VA_ARGS__ \
	}

/* These do not compile for a member of another type. */
#define FORM_IF(member, type, form) _Generic(MEMBER_VALUE(member), type : form, const type : form)
#define NUMBER(member) MEMBER(member, sizeof(+MEMBER_VALUE(member)) ? FORM_NUMBERS : 0)
#define TEXT(member) MEMBER(member, FORM_IF(member, char *, FORM_TEXTS))
#define TEXTS(member) MEMBER(member, FORM_IF(member, char **, FORM_TEXTS))
#define BYTES(member) MEMBER(member, _Generic(MEMBER_VALUE(member), struct span : FORM_BYTES))
#define FRAME_KIND(member) MEMBER(member, FORM_IF(member, struct frame_kind *, FORM_FRAME_KIND))
#define STRUCT(member, name) MEMBER(member, _Generic(MEMBER_VALUE(member), struct name : FORM_STRUCTS), name##_shape)
#define STRUCTS(member, name) MEMBER(member, FORM_IF(member, struct name *, FORM_STRUCTS), name##_shape)
#define POINTER(member, name) MEMBER(member, FORM_IF(member, struct name *, FORM_POINTER), name##_shape)
#define ARRAY(member, name) MEMBER(member, FORM_IF(member, GArray *, FORM_ARRAY), name##_shape)
#define LIST(member, name) MEMBER(member, FORM_IF(member, GPtrArray *, FORM_LIST), name##_shape)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

/* A C array of numbers, of any number of dimensions. */
#define NUMBERS(member) MEMBER(member, FORM_NUMBERS)

/* It is not stored, and is all zeros in a struct that unpacking allocates. */
#define LEFT_OUT(member) MEMBER(member, FORM_LEFT_OUT)

/*
 * Pointers to one struct still share it when unpacked. That holds for an element of a GArray too, if the array is
 * described before them.
 */
void shape_pack(const struct shape *shape, const void *object, GString *packed);

/*
 * Fills in `object`, but for the members that are left out. Texts and bytes go to `strings`. Returns an array that owns
 * all else that it allocated, or NULL if the bytes end too early or too late, or refer to nothing; `object` is then of
 * no use.
 */
GArray *shape_unpack(const struct shape *shape, void *object, struct span packed, GStringChunk *strings);
