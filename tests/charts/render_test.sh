#!/usr/bin/env bash
# The render command: its files, its refusals, and names that stay text in SVG and HTML.
# shellcheck source=tests/support/script.sh
source "$SOURCE_ROOT/tests/support/script.sh"
mkdir one
cd one

# usage: renders STATUS MESSAGE ARGUMENT...
renders() {
	expect "$1" render "${@:3}"
	says "$2"
}

synth --frames 240 >gfx.txt
renders 0 gfxreport-out/com.example.tide_one_histogram.png gfx.txt
[ "$(find gfxreport-out -type f | sort)" = "$(sort "$work/out")" ] || fail "the printed paths are not the files"
gfxreport render gfx.txt --png --svg --html -o a >/dev/null
gfxreport render gfx.txt --png --svg --html -o b >/dev/null
diff -r a b

renders 0 gpu.png gfx.txt --chart gpu --size 500x400 --scale 2 -o sized
[ "$(od -An -tu1 -j16 -N8 sized/* | tr -s ' ')" = ' 0 0 3 232 0 0 3 32' ] || fail "not 1000 by 800 pixels"
renders 2 'expected one of: ' gfx.txt --chart pie
renders 2 'expected WIDTH' gfx.txt --size 10x10
renders 2 'cannot make the folder' gfx.txt -o gfx.txt/charts
renders 3 'no days chart: it needs graphicsstats' gfx.txt --chart days -o none
[ ! -e none ] || fail "a folder was made for no charts"

for app in $(seq 60); do synth --package "com.example.app$app" --graphicsstats 1 --seed "$app" --frames 300; done >many.txt
renders 0 'for the 3 of 60 entries' many.txt --svg -o many
[ "$(wc -l <"$work/out")" -lt 20 ] || fail "too many files for 60 apps"

# Two entries whose labels spell the same file name.
for place in a_b/c a/b_c; do
	mkdir -p "twins/$place"
	cp gfx.txt "twins/$place"
done
renders 0 _2_gpu.svg twins --layout '{scenario}/{device}' --chart gpu --svg -o twins-out
[ "$(find twins-out -type f | wc -l)" = 2 ] || fail "one chart replaced another"

name='../</title></text><script>alert(1)</script>"'\''&amp;&#8288;|\*名'
gfxreport import gfx.txt --run "$name" --scenario "$name$(printf '\001')" --iteration "$name" >/dev/null
gfxreport render --svg --html -o hostile >paths
[ "$(find hostile -mindepth 1 | wc -l)" = "$(wc -l <paths)" ] || fail "a name left the folder"
python3 - "$name" hostile/*.svg <<'EOF'
import html.parser, sys, xml.etree.ElementTree as xml

name = sys.argv[1]
for path in sys.argv[2:]:
    root = xml.parse(path).getroot()
    assert {node.tag.split("}")[1] for node in root.iter()} == {"svg", "title", "rect", "path", "text"}, path
    assert name in root[0].text, path


class Page(html.parser.HTMLParser):
    texts = {}
    scripts = []

    def handle_starttag(self, tag, attributes):
        assert tag not in ("img", "link", "iframe", "object"), tag
        if tag == "script":
            self.scripts.append(dict(attributes).get("type"))
        for key, value in attributes:
            assert key != "src" and not key.startswith("on") and (key != "href" or value.startswith("#")), key

    def handle_data(self, data):
        self.texts[self.lasttag] = self.texts.get(self.lasttag, "") + data


Page().feed(open("hostile/report.html", encoding="utf-8").read())
assert Page.scripts == ["application/json", "module"], Page.scripts
for tag in "h1", "h2", "summary", "td":
    assert name in Page.texts[tag], tag
assert "####" not in Page.texts["td"]
EOF

# What holds nothing to plot gives the report's words.
echo 'cpu  100 0 50 800 0 0 0 0 0 0' >stat
renders 0 words/report.png stat --png --svg -o words
grep -qF 'two readings of /proc/stat' words/report.svg || fail "the picture does not say why"
