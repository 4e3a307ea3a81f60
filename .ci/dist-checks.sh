# Packs the game in .ci/testdata/game with cmd/dist, and plays it. Scripts in .ci/platforms source this after common.sh.

# Sets game to the folder, which is moved to where a player might put it. The build shares the cache of the others.
pack_game() { # TARGET FLAG...
	build_demos dist
	(cd .ci/testdata/game && GOFLAGS="$(go env GOFLAGS) -trimpath=false" "$scratch/bin/dist" -o "$scratch/packed/beacon" -target "$@" .) \
		>"$results/dist.log" 2>&1 || fail "$(cat "$results/dist.log")"
	game="$scratch/My jeux é/beacon"
	mkdir "$scratch/elsewhere" "${game%/*}"
	if [ "$1" = linux ]; then
		tar -C "${game%/*}" -xzf "$scratch/packed/beacon.tar.gz"
	else
		(cd "${game%/*}" && cmake -E tar xf "$scratch/packed/beacon.zip")
	fi
	diff -r -x .dist.json "$scratch/packed/beacon" "$game" || fail "the archive differs from the folder"
	rm -r "$scratch/packed"
}

check_notices() { # TITLE...
	local title
	! grep 'no licence' "$results/dist.log" || fail "dist has not found every licence"
	for title in "Go " "The Go fonts" github.com/veandco/go-sdl2 fonts/block.ttf "$@"; do
		grep -qF "======== $title" "$game/NOTICES.txt" || fail "the packed game has no notice for $title"
	done
}

# The game is started by a function, in another folder and in a window of that size in pixels.
check_game() ( # FUNCTION SIZE
	cd "$scratch/elsewhere"
	said=$("$1" -ticks 10 -record run.rec -screenshot shot.png | tr -d '\r')
	[ "$said" = "hello runs=1" ] || fail "the packed game says: $said"
	cp shot.png "$results/packed.png"
	seen=$(convert shot.png -alpha off -depth 8 -format '%wx%h %[hex:p{w*0.15,h/2}] %[hex:p{w/2,h/2}] %[hex:p{w*0.85,h/2}]' info:)
	[ "$seen" = "$2 00FF00 FFFFFF 000000" ] || fail "the packed game's size, picture, packed font and backdrop are $seen"
	said=$("$1" -ticks 10 | tr -d '\r')
	[ "$said" = "hello runs=2" ] || fail "the packed game has not kept its save, and says: $said"
	said=$("$1" -headless -replay run.rec | tr -d '\r')
	[[ $said == *"tick=10 hash="* ]] || fail "the packed game's replay says: $said"
	"$1" -headless -ticks 5 -screenshot headless.png >/dev/null
	[ "$(identify -format %wx%h headless.png)" = 320x120 ] || fail "the size of a headless run depends on the display"

	echo damaged >"$game/fonts/block.ttf"
	said=$("$1" -headless -ticks 5 2>&1) && [[ $said == *block.ttf* ]] || fail "with a damaged font the packed game says: $said"
)

packed_for_linux() { "${private[@]}" "$game/beacon" "$@"; }

check_packed_for_linux() { # SDL
	local loaded
	pack_game linux -sdl "$1"
	check_notices libSDL2-2.0.so.0 libSDL3.so.0
	loaded=$(LD_DEBUG=libs packed_for_linux -headless -ticks 5 2>&1 | sed -n 's/.*calling init: \(.*lib\(SDL\|iconv\)\)/\1/p' | sort)
	[ "$loaded" = "$(printf '%s\n' "$game"/lib*.so.* | sort)" ] || fail "the packed game loads these, and not just its own: $loaded"
	# Where the system allows it, the installed SDL is also hidden.
	if unshare -rm true 2>/dev/null; then
		"${private[@]}" unshare -rm sh -ec 'mount --bind /dev/null "$1"; "$2" -headless -ticks 5' - \
			"$(pkg-config --variable=libdir sdl2)/libSDL2-2.0.so.0" "$game/beacon" >/dev/null || fail "the packed game needs the installed SDL"
	fi
	start_display 640x480
	check_game packed_for_linux 320x120
	echo "ok  a packed game runs from another folder, on its own SDL"
}
