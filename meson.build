project(
  'gfxreport',
  'c',
  version: '0.1.0',
  meson_version: '>=0.61',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_FILE_OFFSET_BITS=64',
  '-DGFXREPORT_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)
add_project_arguments(
  compiler.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# As system headers, so that the strict warnings apply to this project alone.
glib = dependency('glib-2.0', version: '>=2.68', include_type: 'system')
sqlite = dependency('sqlite3', version: '>=3.37', include_type: 'system')
xxhash = dependency('libxxhash', include_type: 'system')
libm = compiler.find_library('m', required: false)

root = include_directories('.')

subdir('analyzer')
