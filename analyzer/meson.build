analyzer_sources = files(
  'base/error.c',
  'base/names.c',
  'base/phrase.c',
  'base/span.c',
  'frame.c',
  'jank/agreement.c',
  'jank/device_math.c',
  'jank/framestats.c',
  'jank/histogram.c',
  'jank/inference.c',
  'jank/model.c',
  'jank/profile.c',
  'jank/stage_table.c',
  'jank/tracker.c',
  'source.c',
)

analyzer = declare_dependency(
  link_with: static_library(
    'analyzer',
    analyzer_sources,
    include_directories: root,
    dependencies: [glib, sqlite, xxhash, libm],
  ),
  include_directories: root,
  dependencies: [glib, xxhash, libm],
)
