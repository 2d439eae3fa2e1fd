# tests/**/*_test.c is a cmocka program, tests/**/*_test.sh a script, and tests/**/*_main.c a tool named by its start.
cmocka = dependency('cmocka', include_type: 'system', required: false)
if not get_option('tests') or not cmocka.found()
  subdir_done()
endif

test_dependencies = [importers, reports, proto, sqlite, libarchive, zlib, cmocka]
support_sources = []
foreach folder : ['support', 'synth']
  foreach file : run_command(find, folder, '*.c', check: true).stdout().split()
    support_sources += file.endswith('_main.c') ? [] : file
  endforeach
endforeach
support = static_library('support', support_sources, dependencies: test_dependencies)

tools = [gfxreport, completions]
foreach file : run_command(find, '.', '*_main.c', check: true).stdout().split()
  name = file.split('/')[-1].replace('_main.c', '').replace('_', '-')
  tools += executable(name, file, link_with: support, dependencies: test_dependencies)
endforeach

test_environment = environment({'SOURCE_ROOT': meson.project_source_root(), 'LC_ALL': 'C.UTF-8', 'TZ': 'UTC'})
test_environment.prepend('PATH', meson.project_build_root(), meson.current_build_dir())
test_environment.set('GFXREPORT_DB', '')

foreach file : run_command(find, '.', '*_test.c', check: true).stdout().split()
  name = file.replace('_test.c', '')
  program = executable(name.underscorify(), file, link_with: support, dependencies: test_dependencies)
  test(name, program, env: test_environment, depends: tools, timeout: 300)
endforeach
foreach file : run_command(find, '.', '*_test.sh', check: true).stdout().split()
  test(file.replace('_test.sh', ''), find_program(file), env: test_environment, depends: tools, timeout: 300)
endforeach

subdir('fuzz')
