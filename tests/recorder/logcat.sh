# shellcheck shell=bash
# The stand-in's logcat, with only the options that the recorder needs: it cannot clear the log. Like Android's, it prints
# what the buffers hold and then follows them, leaves the event log out unless asked, and prints years only if asked.
# A line of the file `log` is a Unix time, a buffer, and the line as `-v threadtime -v year` prints it.
set -eu
buffers='' since=0 pattern='' matches_left=-1 prints_all=false year_width=5 priorities=VDIWEF only_tag=''
while (($#)); do
	case $1 in
	-b) buffers+=" $2" && shift ;;
	-T) [[ $2 == *.* ]] && since=${2%.*} && shift ;;
	-e) pattern=$2 && shift ;;
	-m) matches_left=$2 && shift ;;
	-s) only_tag=$2 && shift ;;
	-v) shift && { [[ $1 != year ]] || year_width=0; } ;;
	--print) prints_all=true ;;
	'*:I') priorities=IWEF ;;
	*) echo "logcat: unknown option $1" >&2 && exit 1 ;;
	esac
	shift
done

echo $$ >logcat-pid
echo '--------- beginning of main'
# Nothing writes to descriptor 7, so reading it is a pause that starts no process.
exec <log 7<> <(:)
while ((matches_left)); do
	line=
	until IFS= read -r piece; do
		line+=$piece
		[[ -e log ]] || exit 1
		read -r -t 0.05 -u 7 || true
	done
	read -r time buffer line <<<"$line$piece"
	read -r _ _ _ _ priority tag _ <<<"$line"
	[[ ${buffers:-main system} == *$buffer* && $priorities == *$priority* && $tag == "$only_tag"* ]] || continue
	((${time%.*} >= since)) || continue
	if [[ ${line#*: } =~ $pattern ]]; then matches_left=$((matches_left - 1)); else $prints_all || continue; fi
	echo "${line:year_width}"
done
