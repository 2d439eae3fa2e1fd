datadir = get_option('datadir')
docdir = datadir / 'doc' / 'gfxreport'
project_root = meson.project_source_root()

describe = executable('describe', 'describe.c', dependencies: commands)
completions = []
foreach shell, place : {
  'bash': ['gfxreport', 'bash-completion/completions'],
  'zsh': ['_gfxreport', 'zsh/site-functions'],
}
  completions += custom_target(
    output: place[0],
    command: [describe, shell],
    capture: true,
    install: true,
    install_dir: datadir / place[1],
  )
endforeach

scdoc = find_program('scdoc', required: false)
if scdoc.found()
  manual = custom_target(
    input: 'gfxreport.1.scd',
    output: 'manual.scd',
    command: [describe, 'manual', '@INPUT@'],
    capture: true,
  )
  foreach page, source : {'gfxreport.1': manual, 'gfxreport-record.1': '../recorder/gfxreport-record.1.scd'}
    custom_target(
      input: source,
      output: page,
      command: scdoc,
      feed: true,
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
else
  warning('scdoc is missing, so no manual page will be installed')
endif

install_data('../recorder/gfxreport-record', install_dir: get_option('bindir'), install_mode: 'rwxr-xr-x')
# The recorder finds its parts by this path from itself.
install_subdir(
  project_root / 'recorder/parts',
  install_dir: get_option('bindir') / '../share/gfxreport/recorder',
  strip_directory: true,
)
install_subdir(project_root / 'samples', install_dir: datadir / 'gfxreport')
install_subdir(project_root / 'docs', install_dir: docdir)
install_data(project_root / 'README.md', install_dir: docdir)
