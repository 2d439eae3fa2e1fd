project(
  'gfxreport',
  'c',
  version: '1.0.0',
  license: 'Apache-2.0',
  meson_version: '>=0.61',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_FILE_OFFSET_BITS=64',
  # Newer GLibs then warn of what 2.68 lacks, and not of what they have deprecated since.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68',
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
sqlite = dependency('sqlite3', version: '>=3.31', include_type: 'system')
protobuf_c = dependency('libprotobuf-c', include_type: 'system')
libarchive = dependency('libarchive', include_type: 'system')
jansson = dependency('jansson', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
xxhash = dependency('libxxhash', include_type: 'system')
threads = dependency('threads')
libm = compiler.find_library('m', required: false)
librt = compiler.find_library('rt', required: false) # aio_fsync(), before glibc 2.34

root = include_directories('.')

# A folder's sources are found, not listed; ./dev configures again whenever the set of files changes.
find = find_program('scripts/find-sources.sh')
sources = {}
foreach part : ['analyzer', 'importers', 'reports', 'cli']
  found = []
  foreach file : run_command(find, part, '*.c', check: true).stdout().split()
    found += file == 'cli/main.c' ? [] : file
  endforeach
  sources += {part: found}
endforeach

schema = []
foreach name, folder : {'schema_scripts': 'schema', 'migration_scripts': 'migrations'}
  scripts = files(run_command(find, 'analyzer/store' / folder, '*.sql', check: true).stdout().split())
  schema += custom_target(output: name + '.c', command: [find_program('scripts/embed.sh'), name, scripts], capture: true)
endforeach
# A stored report is used only by a build with the same analyzer.
digest = custom_target(
  output: 'analyzer_digest.c',
  command: [find_program('scripts/digest-sources.sh'), 'analyzer_digest', meson.project_source_root() / 'analyzer', '@OUTPUT@'],
  build_always_stale: true,
)
subdir('proto')

# Each reports/html/NAME/main.js is a page's script. It is embedded with the page's styles as NAME_page_assets.
pages = []
modules = files(run_command(find, 'reports/html', '*.js', check: true).stdout().split())
foreach main : run_command(find, 'reports/html', 'main.js', check: true).stdout().split()
  name = main.split('/')[-2]
  script = custom_target(
    output: name + '_page.js',
    command: [find_program('scripts/bundle.sh'), files(main)],
    depend_files: modules,
    capture: true,
  )
  styles = files('reports/html/shared/page.css', 'reports/html' / name / 'page.css')
  pages += custom_target(
    output: name + '_page.c',
    command: [find_program('scripts/embed.sh'), name + '_page_assets', script, styles],
    capture: true,
  )
endforeach

analyzer = declare_dependency(
  link_with: static_library(
    'analyzer',
    sources['analyzer'],
    schema,
    digest,
    dependencies: [glib, sqlite, jansson, xxhash, libm, librt],
  ),
  include_directories: root,
  dependencies: [glib, jansson, xxhash, libm, threads],
)
importers = declare_dependency(
  link_with: static_library(
    'importers',
    sources['importers'],
    dependencies: [analyzer, proto, libarchive, jansson, zlib],
  ),
  dependencies: analyzer,
)
reports = declare_dependency(
  link_with: static_library(
    'reports',
    sources['reports'],
    pages,
    dependencies: [analyzer, proto, jansson, pangocairo, libpng],
  ),
  dependencies: [analyzer, jansson, pangocairo],
)
commands = declare_dependency(
  link_with: static_library('commands', sources['cli'], dependencies: [importers, reports]),
  dependencies: [importers, reports],
)
gfxreport = executable('gfxreport', 'cli/main.c', dependencies: commands, install: true)

subdir('packaging')
subdir('tests')
