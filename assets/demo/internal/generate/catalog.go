package main

import (
	"image"
	"image/draw"
)

// A picture is a strip of equally sized frames.
type picture struct {
	path          string
	frames        int
	width, height int // of one frame
	oversample    int // samples per pixel along each axis
	paint         func(c *canvas, frame int)
}

var pictures = []picture{
	{"art/ship.png", loopFrames, 112, 64, 4, paintShip},
	{"art/dart.png", loopFrames, 72, 48, 4, paintDart},
	{"art/weaver.png", loopFrames, 64, 64, 4, paintWeaver},
	{"art/gunship.png", loopFrames, 112, 88, 3, paintGunship},
	{"art/mine.png", loopFrames, 56, 56, 4, paintMine},
	{"art/rock.png", 3, 96, 96, 2, paintRock},
	{"art/boss.png", loopFrames, 320, 280, 2, paintBoss},
	{"art/shot.png", 1, 40, 16, 3, still(paintShot)},
	{"art/bullet.png", 1, 28, 28, 3, still(paintBullet)},
	{"art/beam.png", 1, 32, 64, 1, still(paintBeam)},
	{"art/pickups.png", len(pickups), 48, 48, 4, paintPickup},
	{"art/explosion.png", explosionFrames, 128, 128, 1, paintExplosion},
	{"art/glow.png", 1, 32, 32, 1, still(paintGlow)},
	{"art/spark.png", 1, 24, 8, 3, still(paintSpark)},
	{"art/ring.png", 1, 256, 256, 1, still(paintRing)},
	{"art/shield.png", 1, 128, 128, 2, still(paintShield)},
	{"art/bomb.png", 1, 96, 96, 3, still(paintBombButton)},
	{"art/life.png", 1, 40, 28, 4, still(paintLife)},
	{"art/logo.png", 1, 720, 160, 2, still(paintLogo)},
	{"art/far-a.png", 1, panelWidth, panelHeight, 1, still(paintPlanetPanel)},
	{"art/far-b.png", 1, panelWidth, panelHeight, 1, still(paintGalaxyPanel)},
	{"art/stars.png", 1, panelWidth, panelHeight, 1, still(paintNearStars)},
	{"model/floor.png", 1, 256, 256, 2, still(floor.paintColors)},
	{"model/floor-normal.png", 1, 256, 256, 2, still(floor.paintNormals)},
	{"model/wall.png", 1, 256, 256, 2, still(wall.paintColors)},
	{"model/wall-normal.png", 1, 256, 256, 2, still(wall.paintNormals)},
	{"model/" + suitNormals, 1, 64, 64, 2, still(quilting.paintNormals)},
}

var models = []struct {
	path  string
	build func() *figure
}{
	{"model/pilot.glb", buildPilot},
	{"model/ship.glb", buildShip},
}

// still adapts the painter of a picture that has a single frame.
func still(paint func(*canvas)) func(*canvas, int) {
	return func(c *canvas, _ int) { paint(c) }
}

func (p picture) render() *image.NRGBA {
	strip := image.NewNRGBA(image.Rect(0, 0, p.frames*p.width, p.height))
	for frame := range p.frames {
		c := newCanvas(p.width, p.height, p.oversample)
		p.paint(c, frame)
		draw.Draw(strip, p.frameBounds(frame), c.image(), image.Point{}, draw.Src)
	}
	return strip
}

func (p picture) frameBounds(frame int) image.Rectangle {
	return image.Rect(frame*p.width, 0, (frame+1)*p.width, p.height)
}

// A sound is a track and the level of its loudest sample. The sounds that play
// most often have the lowest levels.
type sound struct {
	path    string
	peak    float64
	compose func() track
}

// The ship plays the music from an Ogg file. Released programs may load the WAV file.
const (
	musicPath    = "sound/music.wav"
	musicOggPath = "sound/music.ogg"
)

var sounds = []sound{
	{"sound/shot.wav", 0.22, shotSound},
	{"sound/enemy-shot.wav", 0.28, enemyShotSound},
	{"sound/hit.wav", 0.32, hitSound},
	{"sound/explosion.wav", 0.65, explosionSound},
	{"sound/big-explosion.wav", 0.85, bigExplosionSound},
	{"sound/hurt.wav", 0.65, hurtSound},
	{"sound/pickup.wav", 0.5, pickupSound},
	{"sound/bomb.wav", 0.85, bombSound},
	{"sound/alarm.wav", 0.5, alarmSound},
	{"sound/beam.wav", 0.55, beamSound},
	{"sound/select.wav", 0.4, selectSound},
	{"sound/game-over.wav", 0.6, gameOverSound},
	{musicPath, 0.75, music},
}

func (s sound) render() []int16 {
	return s.compose().pcm(s.peak)
}
