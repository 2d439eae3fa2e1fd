#!/bin/sh
# The HTML page in headless Chromium: hostile names stay text, and it fits a phone, a desktop and paper.
set -eu
browser=$(command -v chromium || command -v chromium-browser) || {
	echo "skipped: Chromium is not installed"
	exit 77
}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
run_browser() {
	"$browser" --headless --no-sandbox --disable-gpu --no-first-run --disable-background-networking \
		--disable-component-update --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$work/profile" \
		--allow-file-access-from-files "$@" 2>browser.log
}

synth --frames 400 --frames-per-dump 200 >gfx.txt
name="</svg><img src=x onerror=alert(1)><script>alert(2)</script>信息流$(printf '%0200d' 0)"
gfxreport import gfx.txt --run "$name" --scenario "$name" --iteration "$name" >/dev/null 2>&1
gfxreport render --html -o . >/dev/null

# The page forbids scripts, so the measuring is done from a page around it.
cat >probe.html <<'EOF'
<iframe src="report.html" width="360"></iframe><iframe src="report.html" width="1200"></iframe>
<script>
onload = () => document.body.textContent = [...document.querySelectorAll("iframe")].map(frame => {
	const page = frame.contentDocument, root = page.documentElement;
	const charts = [...page.querySelectorAll("svg")].filter(svg => svg.getBoundingClientRect().width);
	const boxes = charts.flatMap(svg => [...svg.querySelectorAll("text")].map(
		text => [text.getBoundingClientRect(), svg.getBoundingClientRect()]));
	const faults = {
		markup: page.querySelector("img,script"),
		overflow: root.scrollWidth > root.clientWidth,
		charts: charts.length * 2 != page.querySelectorAll("svg").length || charts.length < 5,
		clipped: boxes.some(([text, svg]) => text.left < svg.left || text.right > svg.right),
		tiny: boxes.some(([text]) => Math.max(text.width, text.height) && text.height < 10),
		warnings: !page.querySelector("#warnings li"),
	};
	return frame.width + ":" + (Object.keys(faults).filter(key => faults[key]).join("+") || "fine");
}).join(" ");
</script>
EOF
run_browser --dump-dom "file://$work/probe.html" >result
grep -q '360:fine 1200:fine' result || {
	cat result browser.log >&2
	exit 1
}
run_browser --print-to-pdf=report.pdf "file://$work/report.html" >/dev/null
[ "$(head -c4 report.pdf)" = %PDF ]
