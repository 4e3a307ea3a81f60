package gltf

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/anim/model"
	"github.com/tickhud/tickhud/assets/internal/modelload"
)

type surface struct {
	look    *model.Material
	mapping uvMapping
}

// A uvMapping picks and moves texture coordinates. It is baked into the vertices.
type uvMapping struct {
	set    int
	matrix mgl32.Mat3
}

func identityMapping() uvMapping { return uvMapping{matrix: mgl32.Ident3()} }

func (u *textureUse) mapping() uvMapping {
	t := u.Extensions.Transform
	scale := or(t.Scale, [2]float32{1, 1})
	return uvMapping{or(t.TexCoord, u.TexCoord),
		mgl32.Translate2D(t.Offset[0], t.Offset[1]).Mul3(mgl32.HomogRotate2D(-t.Rotation)).Mul3(mgl32.Scale2D(scale[0], scale[1]))}
}

func (m uvMapping) apply(uv []float64) mgl32.Vec2 {
	return m.matrix.Mul3x1(mgl32.Vec3{float32(uv[0]), float32(uv[1]), 1}).Vec2()
}

func fromLinear(c mgl32.Vec4) color.NRGBA {
	encode := func(v float32) uint8 {
		if v <= 0.0031308 {
			return modelload.Level(12.92 * v)
		}
		return modelload.Level(float32(1.055*math.Pow(float64(v), 1/2.4) - 0.055))
	}
	return color.NRGBA{R: encode(c[0]), G: encode(c[1]), B: encode(c[2]), A: modelload.Level(c[3])}
}

func (r *reader) material(m *material) (*surface, error) {
	look, colorMap := r.shade(m)
	look.Name, look.TwoSided, look.Unlit = m.Name, m.DoubleSided, m.Extensions.Unlit != nil
	look.Emissive, look.Cutoff = fromLinear(mgl32.Vec3(m.EmissiveFactor).Vec4(1)), or(m.AlphaCutoff, 0.5)
	switch m.AlphaMode {
	case "", "OPAQUE":
	case "MASK":
		look.Alpha = model.Masked
	case "BLEND":
		look.Alpha = model.Blended
	default:
		r.load.Warn("the alpha mode %.20q is unknown", m.AlphaMode)
	}
	if m.OcclusionTexture != nil {
		r.load.Warn("occlusion textures are not supported")
	}
	if m.NormalTexture != nil {
		look.NormalScale = or(m.NormalTexture.Scale, 1)
	}
	s := &surface{look, identityMapping()}
	if first := cmp.Or(colorMap, m.NormalTexture, m.EmissiveTexture); first != nil {
		s.mapping = first.mapping()
	}
	var errs [3]error
	look.ColorMap, errs[0] = r.texture(colorMap, s.mapping, r.load.ColorMap)
	look.NormalMap, errs[1] = r.texture(m.NormalTexture, s.mapping, (*modelload.Picture).NormalMap)
	look.EmissiveMap, errs[2] = r.texture(m.EmissiveTexture, s.mapping, (*modelload.Picture).EmissiveMap)
	if t := look.EmissiveMap; t != nil && t.Image == nil { // or all of it would glow
		look.Emissive = color.NRGBA{}
	}
	return s, cmp.Or(errs[:]...)
}

// shade finds the Blinn-Phong material that is closest to a physical one.
// With nothing around to reflect, a metal keeps its diffuse colour.
func (r *reader) shade(m *material) (look *model.Material, colorMap *textureUse) {
	base, colorMap := mgl32.Vec4(or(m.PBR.BaseColorFactor, [4]float32{1, 1, 1, 1})), m.PBR.BaseColorTexture
	metal, rough := or(m.PBR.MetallicFactor, 1), or(m.PBR.RoughnessFactor, 1)
	mapped := m.PBR.MetallicRoughnessTexture != nil
	if mapped {
		metal = 0
	}
	reflected := mgl32.Vec3{0.04, 0.04, 0.04}.Mul(1 - metal).Add(base.Vec3().Mul(metal))
	if g := m.Extensions.Glossy; g != nil {
		base, colorMap, mapped = or(g.DiffuseFactor, [4]float32{1, 1, 1, 1}), g.DiffuseTexture, g.SpecularGlossinessTexture != nil
		reflected, rough = or(g.SpecularFactor, [3]float32{1, 1, 1}), 1-or(g.GlossinessFactor, 1)
	}
	if mapped {
		r.load.Warn("textures of metalness, roughness and gloss are not supported")
		reflected, rough = mgl32.Vec3{0.04, 0.04, 0.04}, 0.5
	}
	look = model.NewMaterial(fromLinear(base))
	rough = mgl32.Clamp(rough, 0.25, 1)
	look.Shininess = max(2/(rough*rough*rough*rough)-2, 1)
	// A tighter highlight is brighter, and a fully rough surface has none.
	look.Specular = fromLinear(reflected.Mul((1 - rough) * (look.Shininess + 8) / 8).Vec4(1))
	return look, colorMap
}

func (r *reader) texture(use *textureUse, mapping uvMapping, imageOf func(*modelload.Picture) image.Image) (*model.Texture, error) {
	if use == nil {
		return nil, nil
	}
	if use.mapping() != mapping {
		r.load.Warn("the textures of one material all use the coordinates of its first")
	}
	t, err := item(r.Textures, use.Index, "texture")
	if err != nil {
		return nil, err
	}
	s := new(sampler)
	if t.Sampler != nil {
		if s, err = item(r.Samplers, *t.Sampler, "sampler"); err != nil {
			return nil, err
		}
	}
	const nearest, clamp, mirror = 9728, 33071, 33648
	wraps := map[int]model.Wrap{clamp: model.Clamp, mirror: model.Mirror}
	out := &model.Texture{WrapU: wraps[s.WrapS], WrapV: wraps[s.WrapT], Nearest: s.MagFilter == nearest}
	index := cmp.Or(t.Source, t.Extensions.WebP.Source, t.Extensions.DDS.Source)
	if index == nil {
		r.load.Warn("texture %d has no image in a supported format", use.Index)
		out.Image = imageOf(nil)
		return out, nil
	}
	picture, err := converted(r.pictures, r.Images, *index, "image", func(s *imageSource) (*modelload.Picture, error) {
		return r.picture(s, fmt.Sprint("image ", *index)), nil
	})
	out.Image = imageOf(picture)
	return out, err
}

func (r *reader) picture(s *imageSource, label string) *modelload.Picture {
	var data []byte
	var err error
	switch {
	case s.BufferView != nil:
		data, _, err = r.view(*s.BufferView)
	case isData(s.URI):
		data, err = decodeData(s.URI)
	case s.URI == "":
		err = errors.New("it has neither a uri nor a buffer view")
	default:
		var reference string
		if reference, err = relative(s.URI); err == nil {
			return r.load.Picture(reference, false)
		}
	}
	if err == nil {
		err = r.load.Spend(len(data), 1) // many images could name one view
	}
	if err != nil {
		r.load.Warn("texture %q: %v", label, err)
		return nil
	}
	return r.load.Open(label, "", data)
}
