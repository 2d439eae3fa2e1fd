/* Private to the store: what marks a file as a gfxreport database, its format's number, and the migrations. */
#pragma once

#include "analyzer/store/sql.h"

/* The scripts of migrations/, in order, and then NULL. */
extern const char *const migration_scripts[];

/* Gives an empty database the current schema. */
void format_create(struct store *store);

/* Each puts an error in the store if this gfxreport may not use the file. The first needs no connection. */
void format_check_header(struct store *store);
void format_check_version(struct store *store);

bool format_is_outdated(struct store *store);

/* Migrates inside the open transaction, so an upgrade that fails or is killed leaves the old format whole. */
void format_migrate(struct store *store);
