# protobuf-c has deprecated protoc-c, so it is used only on a system that lacks protoc or its plug-in.
protoc = find_program('protoc', required: false)
plugin = find_program('protoc-gen-c', required: false)
if protoc.found() and plugin.found()
  compiler = [protoc, '--plugin=protoc-gen-c=' + plugin.full_path()]
else
  compiler = [find_program('protoc-c', required: false)]
  assert(compiler[0].found(), 'protoc with protoc-gen-c is needed (Debian: protobuf-compiler, protobuf-c-compiler)')
endif

proto_sources = []
proto_headers = []
foreach file : run_command(find, '.', '*.proto', check: true).stdout().split()
  generated = custom_target(
    input: file,
    output: ['@BASENAME@.pb-c.c', '@BASENAME@.pb-c.h'],
    command: [compiler, '--proto_path=@CURRENT_SOURCE_DIR@', '--c_out=@OUTDIR@', '@INPUT@'],
  )
  proto_sources += generated
  proto_headers += generated[1]
endforeach

proto = declare_dependency(
  link_with: static_library('proto', proto_sources, c_args: '-w', dependencies: protobuf_c),
  sources: proto_headers,
  dependencies: protobuf_c,
)
