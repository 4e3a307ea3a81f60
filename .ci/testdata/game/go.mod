module example.com/beacon

go 1.26.0

require (
	github.com/go-gl/mathgl v1.0.0
	github.com/tickhud/tickhud v0.0.0
)

require (
	github.com/go-gl/gl v0.0.0-20231021071112-07e5d0ea2e71 // indirect
	github.com/go-text/typesetting v0.3.5 // indirect
	github.com/hajimehoshi/go-mp3 v0.3.4 // indirect
	github.com/klauspost/compress v1.20.5 // indirect
	github.com/veandco/go-sdl2 v0.4.39 // indirect
	golang.org/x/image v0.49.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace github.com/tickhud/tickhud => ../../..
