protoc = find_program('protoc-c')
proto_sources = []
proto_headers = []
foreach file : run_command(find, '.', '*.proto', check: true).stdout().split()
  generated = custom_target(
    input: file,
    output: ['@BASENAME@.pb-c.c', '@BASENAME@.pb-c.h'],
    command: [protoc, '--proto_path=@CURRENT_SOURCE_DIR@', '--c_out=@OUTDIR@', '@INPUT@'],
  )
  proto_sources += generated
  proto_headers += generated[1]
endforeach

proto = declare_dependency(
  link_with: static_library('proto', proto_sources, c_args: '-w', dependencies: protobuf_c),
  sources: proto_headers,
  dependencies: protobuf_c,
)
