# What the scripts in this folder share. Each starts by sourcing it.
set -euo pipefail
cd "$(dirname "$0")/../.."

platform=$(basename "$0")

fail() {
	echo "$platform: $*" >&2
	exit 1
}

[ "$(uname -sm)" = "Linux x86_64" ] || fail "this runs only on Linux on amd64, not on $(uname -sm)"
.ci/install-packages "$platform"

# What is fetched or built is kept in the cache. Screenshots and logs stay there until the next run.
cache=${TICKHUD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tickhud}
results=$cache/results/$platform
rm -rf "$results"
mkdir -p "$results"

scratch=$(mktemp -d)
started=()
clean_up() {
	for ((i = ${#started[@]} - 1; i >= 0; i--)); do stop "${started[i]}"; done
	rm -rf "$scratch"
}
trap clean_up EXIT

# Nothing here may reach the user's screen, speakers or input method.
unset DISPLAY WAYLAND_DISPLAY XMODIFIERS SDL_VIDEODRIVER SDL_RENDER_DRIVER
export SDL_AUDIODRIVER=dummy

# A command that follows these words has folders of its own in place of the user's.
mkdir -m 700 "$scratch/run"
private=(env XDG_CONFIG_HOME="$scratch/config" XDG_CACHE_HOME="$scratch/cache" XDG_DATA_HOME="$scratch/data" XDG_RUNTIME_DIR="$scratch/run")

start() { # LOG COMMAND...: runs it in the background until the script ends, and sets pid
	"${private[@]}" "${@:2}" >"$results/$1.log" 2>&1 &
	pid=$!
	started+=("$pid")
}

stop() { # PID
	kill "$1" 2>/dev/null || true
	wait "$1" 2>/dev/null || true
	for k in "${!started[@]}"; do [ "${started[k]}" != "$1" ] || started[k]=; done
}

await() { # WHAT COMMAND...: repeats the command until it succeeds
	local limit=$((SECONDS + 60))
	until "${@:2}"; do
		((SECONDS < limit)) || fail "waited in vain for $1; see $results"
		sleep 0.2
	done
}

start_display() { # WIDTHxHEIGHT
	start xvfb Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 "$1x24" 3>"$scratch/display"
	await Xvfb test -s "$scratch/display"
	DISPLAY=:$(cat "$scratch/display")
	export DISPLAY
}

# Installs packages from conda-forge in $cache/NAME/env. Their SDL alone is linked in $cache/NAME/lib,
# so that a program with that folder on its path keeps the system's OpenGL and X11.
install_sdl() { # NAME PACKAGE...
	local home=$cache/$1
	[ "$(cat "$home/installed" 2>/dev/null)" != "${*:2}" ] || return 0
	command -v micromamba >/dev/null || fail "micromamba is missing. Install it and put it on the PATH: it fetches ${*:2} from conda-forge."
	echo "Installing from conda-forge: ${*:2}"
	rm -rf "$home"
	micromamba create -q -y -r "$cache/mamba" -p "$home/env" --override-channels -c conda-forge "${@:2}" >"$results/micromamba.log" 2>&1 ||
		fail "micromamba failed: $(tail "$results/micromamba.log")"
	mkdir "$home/lib"
	for library in libSDL2-2.0.so.0 libSDL3.so.0 libiconv.so.2; do
		[ ! -e "$home/env/lib/$library" ] || ln -s "../env/lib/$library" "$home/lib/"
	done
	echo "${*:2}" >"$home/installed"
}

install_compat() { install_sdl compat sdl2=2.32.56 'sdl3=3.4.*'; }

# Writes $scratch/sdl3/sdl3.pc. SDL 3's own would bring all of conda's headers and libraries.
describe_sdl3() {
	mkdir "$scratch/sdl3"
	ln -s "$cache/compat/env/include/SDL3" "$scratch/sdl3/"
	printf 'Name: sdl3\nDescription: SDL 3\nVersion: 3\nCflags: -I%s\nLibs: %s\n' "$scratch/sdl3" "$cache/compat/lib/libSDL3.so.0" >"$scratch/sdl3/sdl3.pc"
}

# Builds a text field in C, as $scratch/bin/field2 on SDL 2 and field3 on SDL 3.
build_fields() {
	describe_sdl3
	make -s clib OUT="$scratch/clib"
	for version in 2 3; do
		cc -Wall -Werror -DSDL$version -o "$scratch/bin/field$version" cmd/libtickhud/testdata/field.c \
			$(PKG_CONFIG_PATH=$scratch/clib/lib/pkgconfig:$scratch/sdl3 pkg-config --cflags --libs tickhud sdl$version)
	done
}

# Prints the packages that reach SDL or OpenGL, themselves or in their tests.
cgo_packages() {
	go list -test -f '{{.ImportPath}} {{join .Imports " "}} {{join .Deps " "}}' ./... | awk -f .ci/pure.awk >"$scratch/pure" &&
		go list ./... | grep -vxFf "$scratch/pure"
}

build_demos() { # NAME...: into $scratch/bin
	go build -o "$scratch/bin/" "${@/#/./cmd/}"
}

check_loads() { # LIBRARY PROGRAM: a wrong path would leave the system's SDL to pass every test
	[[ $(ldd "$2") == *"=> $1 "* ]] || fail "$2 does not load $1"
}

# Prints how far apart two pictures are, from 0 to 1.
distance() { # PICTURE PICTURE
	convert "$1" "$2" -alpha off -compose difference -composite -format '%[fx:mean]' info:
}

check_alike() { # REFERENCE PICTURE
	local sizes apart
	sizes=$(identify -format '%wx%h\n' "$1" "$2" | uniq | xargs)
	[[ $sizes != *" "* ]] || fail "$1 and $2 have the sizes $sizes"
	apart=$(distance "$1" "$2")
	awk "BEGIN { exit !($apart < 0.004) }" || fail "$2 is $apart from $1"
}

# Draws each demo with the system's SDL and with another, on each back end, and compares hashes and pictures.
# The other's demos are started by a function, which takes a demo's name and its arguments.
check_demos() { # FUNCTION RENDERER...
	local demo renderer want got
	local -A arguments=([ship]="-autoplay -ticks 3000" [walk]="-autoplay -ticks 300" [gallery]="-ticks 60" [preview]="-ticks 60")
	build_demos "${!arguments[@]}"
	for demo in "${!arguments[@]}"; do
		want=$("${private[@]}" "$scratch/bin/$demo" -headless -seed 1 ${arguments[$demo]} -backend gl -screenshot "$results/$demo.png")
		for renderer in gl "${@:2}"; do
			local backend=sdl picture=$results/$demo-$renderer.png
			[ "$renderer" != gl ] || backend=gl
			got=$(SDL_RENDER_DRIVER=$renderer "$1" "$demo" -headless -seed 1 ${arguments[$demo]} -backend $backend -screenshot "$picture" | tr -d '\r')
			[ "$got" = "$want" ] || fail "$demo on $renderer ends with $got, and not $want"
			check_alike "$results/$demo.png" "$picture"
		done
		echo "ok  $demo on gl ${*:2}: $want"
	done
}

has_window() { window=$(xdotool search --onlyvisible --name "^$1\$" 2>/dev/null); }

find_window() { # TITLE: sets window
	await "the window of $1" has_window "$1"
	sleep 2 # SDL may make its window a second time as it sets up a renderer
	await "the window of $1" has_window "$1"
}

# Clicks and types in embed or embedgl, whose corner is at X, Y on the X server's screen.
try_embedded() { # LOG SCALE X Y
	local point got
	for point in "400 400" "100 46" "760 570"; do
		xdotool mousemove $(awk "{ print \$1 * $2 + $3, \$2 * $2 + $4 }" <<<"$point") sleep 0.3 click 1 sleep 0.5
		[ "$point" != "100 46" ] || xdotool key H e l l o Return
	done
	await "the last click" grep -q ' 760 570' "$1"
	got=$(grep -E '^(host|hud|typed) ' "$1" | tr -d '\r' | xargs)
	[ "$got" = "host 400 400 hud 100 46 typed Hello hud 760 570" ] || fail "$1 says: $got"
}
