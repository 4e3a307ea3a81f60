// Package model holds 3D models and their animation, and scenes of them as
// plain data. It draws nothing and needs no cgo: see the package view3d.
//
// A [Model] is shared and does not change. A [Pose] is one placing of its nodes,
// and a [Player] moves a pose through clips on ticks.
//
// Space is right-handed with y up, and front faces run counter-clockwise.
// Texture coordinates start at the top left. Angles are radians. Colours are
// sRGB with straight alpha.
package model
