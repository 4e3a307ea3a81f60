package xfile

import (
	"image/color"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/anim/model"
)

type material struct {
	name                        string
	diffuse, specular, emissive color.NRGBA
	power                       float32
	texture, normalMap          string
}

func (p *parser) material(name string) *material {
	m := &material{name: strings.Clone(name)}
	m.diffuse, m.power, m.specular, m.emissive = p.color(4), p.float(), p.color(3), p.color(3)
	for o := range p.objects() {
		switch {
		case o.kind == "texturefilename" && m.texture == "":
			m.texture = p.text()
			p.finish()
		case o.kind == "normalmapfilename":
			m.normalMap = p.text()
			p.finish()
		case o.kind == "texturefilename":
			p.load.Warn("material %.40q: only its first texture is used", name)
			p.skip()
		default:
			p.ignore(o)
		}
	}
	if m.texture != "" {
		p.textures[m.texture] = true
	}
	if _, taken := p.materials[name]; !taken && name != "" {
		p.materials[name] = m
	}
	return m
}

func (p *parser) materialList(m *mesh) {
	declared := p.dword()
	m.materials, m.faceMaterials = nil, p.dwords(p.count(1))
	if indices := m.faceMaterials; len(indices) > 0 && slices.Min(indices) > 0 && slices.Max(indices) == declared {
		for i := range indices { // the list counts from 1
			indices[i]--
		}
	}
	for o := range p.objects() {
		switch o.kind {
		case "material":
			m.materials = append(m.materials, link[material]{inline: p.material(o.name)})
		case "":
			p.check(p.load.Spend(1, 32))
			m.materials = append(m.materials, link[material]{name: o.name})
		default:
			p.ignore(o)
		}
	}
}

// materialOf returns the material of a face, or nil. A short list repeats its last index.
func (b *builder) materialOf(m *mesh, face int) *material {
	index := uint32(0)
	if len(m.faceMaterials) > 0 {
		index = m.faceMaterials[min(face, len(m.faceMaterials)-1)]
	}
	if int64(index) >= int64(len(m.materials)) {
		if len(m.materials) > 0 {
			b.load.Warn("mesh %.40q: a face has a material that is not in the list", m.name)
		}
		return nil
	}
	found := m.materials[index].resolve(b.materials)
	if found == nil {
		b.load.Warn("mesh %.40q: there is no material %.40q", m.name, m.materials[index].name)
	}
	return found
}

func (b *builder) look(m *material) *model.Material {
	if look, ok := b.looks[m]; ok || m == nil {
		return look
	}
	look := model.NewMaterial(m.diffuse)
	look.Name, look.Specular, look.Shininess, look.Emissive = m.name, m.specular, m.power, m.emissive
	if m.power < 1 { // to Direct3D, no power is no highlight
		look.Specular = color.NRGBA{}
	}
	if m.texture != "" {
		picture := b.load.Picture(m.texture, len(b.textures) == 1)
		look.ColorMap, look.Alpha = &model.Texture{Image: b.load.ColorMap(picture)}, picture.Alpha()
		look.EmissiveMap = look.ColorMap
		// Exporters leave the colour black where a texture replaces it.
		if c := m.diffuse; c.R|c.G|c.B == 0 {
			look.Color = color.NRGBA{R: 255, G: 255, B: 255, A: c.A}
		}
	}
	if m.normalMap != "" {
		if picture := b.load.Picture(m.normalMap, false); picture != nil {
			look.NormalMap = &model.Texture{Image: picture.NormalMap()}
		}
	}
	if m.diffuse.A == 0 {
		b.load.Warn("material %.40q has an alpha of 0, which is taken as opaque", m.name)
		look.Color.A = 255
	} else if m.diffuse.A < 255 {
		look.Alpha = model.Blended
	}
	b.looks[m] = look
	return look
}
