/* The floor of an import: SQLite writing one dump's frames over and over, with nothing read, parsed or judged. */
#include "analyzer/store/frame_rows.h"
#include "tests/synth/phone.h"

#include <stdio.h>

int main(int argc, char **argv)
{
	int64_t dumps;
	if (argc != 3 || !span_to_i64(span_of(argv[2]), &dumps)) {
		fputs("usage: speed-writer DATABASE DUMPS\n", stderr);
		return 2;
	}
	AUTO_FREE(phone) phone = phone_new(&DEFAULT_PHONE);
	phone_draw(phone, FRAMESTATS_RING_SIZE);
	g_autoptr(GError) error = NULL;
	AUTO_FREE(store) store = store_open(argv[1], STORE_CREATE, &error);
	for (int64_t dump = 0; store && dump < dumps; dump++)
		store_add_rows(store, &framestats_kind, phone->ring, FRAMESTATS_RING_SIZE);
	if (store && store_commit(store, &error))
		return 0;
	fprintf(stderr, "speed-writer: %s\n", error->message);
	return 1;
}
