package gltf

// These types mirror the JSON. An index that may be absent is a pointer.

type document struct {
	Asset struct{ Version string }

	ExtensionsUsed, ExtensionsRequired []string

	Scene       *int
	Scenes      []struct{ Nodes []int }
	Nodes       []node
	Meshes      []mesh
	Skins       []skin
	Animations  []animation
	Materials   []material
	Textures    []texture
	Images      []imageSource
	Samplers    []sampler
	Accessors   []accessor
	BufferViews []bufferView
	Buffers     []buffer
}

type node struct {
	Name               string
	Children           []int
	Mesh, Skin, Camera *int
	Matrix             *[16]float32
	Translation        [3]float32
	Rotation           [4]float32
	Scale              *[3]float32
}

type mesh struct{ Primitives []primitive }

type primitive struct {
	Attributes              map[string]int
	Indices, Material, Mode *int
	Targets                 []struct{}
}

type skin struct {
	Joints              []int
	InverseBindMatrices *int
}

type animation struct {
	Name     string
	Channels []channel
	Samplers []keys
}

type channel struct {
	Sampler int
	Target  struct {
		Node *int
		Path string
	}
}

type keys struct {
	Input, Output int
	Interpolation string
}

type material struct {
	Name string
	PBR  struct {
		BaseColorFactor                            *[4]float32
		MetallicFactor, RoughnessFactor            *float32
		BaseColorTexture, MetallicRoughnessTexture *textureUse
	} `json:"pbrMetallicRoughness"`
	NormalTexture, EmissiveTexture, OcclusionTexture *textureUse

	EmissiveFactor [3]float32
	AlphaMode      string
	AlphaCutoff    *float32
	DoubleSided    bool
	Extensions     struct {
		Unlit  *struct{} `json:"KHR_materials_unlit"`
		Glossy *struct {
			DiffuseFactor                             *[4]float32
			SpecularFactor                            *[3]float32
			GlossinessFactor                          *float32
			DiffuseTexture, SpecularGlossinessTexture *textureUse
		} `json:"KHR_materials_pbrSpecularGlossiness"`
	}
}

type textureUse struct {
	Index, TexCoord int
	Scale           *float32
	Extensions      struct {
		Transform struct {
			Offset   [2]float32
			Rotation float32
			Scale    *[2]float32
			TexCoord *int
		} `json:"KHR_texture_transform"`
	}
}

type texture struct {
	Source, Sampler *int
	Extensions      struct {
		WebP struct{ Source *int } `json:"EXT_texture_webp"`
		DDS  struct{ Source *int } `json:"MSFT_texture_dds"`
	}
}

type imageSource struct {
	URI        string
	BufferView *int
}

type sampler struct{ MagFilter, WrapS, WrapT int }

type accessor struct {
	storage
	Count      int64
	Type       string
	Normalized bool
	Sparse     *struct {
		Count           int64
		Indices, Values storage
	}
}

type storage struct {
	BufferView    *int
	ByteOffset    int64
	ComponentType int
}

type bufferView struct {
	Buffer                             int
	ByteOffset, ByteLength, ByteStride int64
}

type buffer struct{ URI string }

// or returns what p points to, or the format's default.
func or[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}
