/* Words that text reports and charts share, so that both say a thing the same way. */
#pragma once

#include "analyzer/base/phrase.h"
#include "analyzer/results/frames/app.h"

/* The package, or what stands for it where there is none. */
const char *key_title(const struct app_key *key);
const char *app_title(const struct app *app);
bool apps_share_title(const GPtrArray *apps);

/* As JSON and CSV name it. */
const char *basis_key(enum basis basis);

/* What sets the entry apart besides its package, as in "version 218", "feed", "pixel-8", "build-412". */
GPtrArray *app_qualifiers(const struct app *app);

/* "3.20%", rounded as the phone rounds it. */
struct phrase janky_share(const struct figures *figures);

/* What "janky" means for this entry: "missed their deadline". */
const char *janky_meaning(const struct app *app);

/* Why the entry does not say which frames were janky; NULL if its source always does. */
const char *no_jank_reason(const struct app *app);

/* A percentile's bucket label. The last has no end, so the GPU's, which the phone calls 4950, reads "25+". */
struct phrase label_phrase(enum histogram_kind kind, int64_t label_ms);

/* The true range of a bucket: "136-200", "<6", "4950+". */
struct phrase bucket_range(enum histogram_kind kind, int bucket);

/* A pooled percentile's label, or "14-16" where only the range of the parts' labels is known. */
struct phrase percentile_label(const struct figures *figures, enum histogram_kind kind, enum percentile percentile);

/* "60 and 120 Hz" or "60 Hz (assumed)". Empty where no rate is known and no verdict needed one. */
struct phrase refresh_rate(const struct app *app);

/* The stage's name with enough words around it to say what happens there: "issuing GPU commands" for "issue". */
const char *stage_description(const char *stage);

/* A blamed stage in words: its name, or what the frames stood behind where it is only a wait. */
const char *blame_title(const char *stage, enum wait_cause waited_for);

/* As JSON names it; NULL for WAIT_NONE. */
const char *wait_cause_key(enum wait_cause cause);

/* "308.9", "87" or "0.0042": a measurement, which can be of any size. */
struct phrase measured_phrase(double value);

/* "feed/3/gfx.txt:1187", or the path alone. */
char *place_text(const char *path, int64_t line);

/* Joins the parts, none of which may be NULL. */
char *join_texts(const char *separator, GPtrArray *parts);
