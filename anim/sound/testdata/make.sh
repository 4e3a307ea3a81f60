#!/bin/sh
# Makes the files in this folder from the sweeps that file_test.go describes.
# It needs ffmpeg, lame, oggenc and sox.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

left='0.4*sin(2*PI*(200+500*t)*t)'
right='0.3*sin(2*PI*(900-400*t)*t)'
sweeps() { # RATE CHANNELS: writes half a second to $work/in.wav
	ffmpeg -v error -y -f lavfi -i "aevalsrc=$2:s=$1:d=0.5" -bitexact "$work/in.wav"
}

sweeps 44100 "$left|$right"
lame --quiet -V 2 --tt Sweeps --add-id3v2 "$work/in.wav" mpeg1.mp3
lame --quiet -b 128 -p "$work/in.wav" checksums.mp3
oggenc --quiet --quality=6 --serial=1 -c LOOPSTART=3000 -c LOOPLENGTH=10000 -o loop.ogg "$work/in.wav"
sweeps 22050 "$left|$right"
lame --quiet -b 96 "$work/in.wav" mpeg2.mp3
sweeps 11025 "$left"
lame --quiet -b 32 "$work/in.wav" mpeg25.mp3
sweeps 16000 "$left|$right"
sox -R "$work/in.wav" -e ima-adpcm ima.wav
sox -R "$work/in.wav" -e ms-adpcm microsoft.wav
sweeps 48000 "0|$right|$left|0|0|0:c=5.1"
oggenc --quiet --quality=6 --serial=1 -o surround.ogg "$work/in.wav"
