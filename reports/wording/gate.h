/* Words and numbers that the gates' texts and charts share. */
#pragma once

#include "analyzer/base/phrase.h"
#include "analyzer/results/gate/comparison.h"
#include "analyzer/results/history/steps.h"

/* "com.example.tide, feed, pixel-8": the labels that it has, after the layer if it has no app. */
char *subject_name(const struct app_key *key);

/* The same without the device. The package is left out too unless `has_package`. */
char *scenario_name(const struct app_key *key, bool has_package);

/* "14.6 ms", "3.20%" or "n/a"; "25+ ms" for a lower bound. */
struct phrase bounded_phrase(const struct quantity *quantity, double value, bool is_lower_bound);

/* What follows a change's number: "%", " points" or " ms". */
struct phrase change_unit(const struct quantity *quantity, enum transform transform);

/* "+15.9%" or "+1.20 points"; "+15.9% or more" if the higher level is only a lower bound. */
struct phrase step_change(const struct history_series *series, const struct step *step);

/* "5%" or "0.5 points": the size of a margin or the like. */
struct phrase size_phrase(const struct quantity *quantity, enum transform transform, double size);

/* A side's mean: "8.8 ms", "25+ ms" or "<5.0 ms". */
struct phrase test_value(const struct metric_test *test, enum role role);

/* The change that a distance on the test's scale stands for. */
struct phrase test_change(const struct metric_test *test, double distance);

/* "+15.9%", "+15.9% or more", or "n/a" where both sides lie in one open-ended bucket. */
struct phrase test_change_found(const struct metric_test *test);

/* "+15.9% (+12.3 to +19.6)", or the change alone where there are no bounds. */
struct phrase test_change_with_bounds(const struct metric_test *test);

/* "p90 is 15.9% slower", "janky share is 1.20 points higher". */
char *test_sentence(const struct metric_test *test);

/* "p50 +12.5%, p90 +25.3%, janky share +3.94 points": the first gated metrics, for a pair without a verdict. */
char *pair_changes(const struct pair *pair);

/* "5 iterations a side, 1,650 frames a side; gfxinfo, exact percentiles" */
char *pair_basis(const struct pair *pair);
const char *precision_phrase(enum precision precision);

/* "p90_ms=12%", as --margin takes it. */
char *margin_argument(const struct margin_rule *rule);
