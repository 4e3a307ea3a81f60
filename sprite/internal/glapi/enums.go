package glapi

// Enum is one of OpenGL's constants.
type Enum = uint32

// The constants, as OpenGL names them.
const (
	ARRAY_BUFFER         = 0x8892
	ELEMENT_ARRAY_BUFFER = 0x8893
	STATIC_DRAW          = 0x88e4
	DYNAMIC_DRAW         = 0x88e8
	STREAM_DRAW          = 0x88e0

	BLEND        = 0x0be2
	CULL_FACE    = 0x0b44
	DEPTH_TEST   = 0x0b71
	SCISSOR_TEST = 0x0c11
	CW           = 0x0900
	CCW          = 0x0901
	LEQUAL       = 0x0203

	ZERO                = 0
	ONE                 = 1
	DST_COLOR           = 0x0306
	ONE_MINUS_SRC_ALPHA = 0x0303

	POINTS         = 0x0000
	LINES          = 0x0001
	TRIANGLES      = 0x0004
	TRIANGLE_STRIP = 0x0005

	UNSIGNED_BYTE  = 0x1401
	UNSIGNED_SHORT = 0x1403
	UNSIGNED_INT   = 0x1405
	FLOAT          = 0x1406

	RGBA              = 0x1908
	RGBA8             = 0x8058
	RGBA32F           = 0x8814
	SRGB8_ALPHA8      = 0x8c43
	DEPTH_COMPONENT24 = 0x81a6

	TEXTURE_2D             = 0x0de1
	TEXTURE0               = 0x84c0
	UNPACK_ROW_LENGTH      = 0x0cf2
	TEXTURE_MIN_FILTER     = 0x2801
	TEXTURE_MAG_FILTER     = 0x2800
	TEXTURE_WRAP_S         = 0x2802
	TEXTURE_WRAP_T         = 0x2803
	TEXTURE_MAX_ANISOTROPY = 0x84fe
	NEAREST                = 0x2600
	LINEAR                 = 0x2601
	LINEAR_MIPMAP_LINEAR   = 0x2703
	REPEAT                 = 0x2901
	CLAMP_TO_EDGE          = 0x812f
	MIRRORED_REPEAT        = 0x8370

	FRAMEBUFFER          = 0x8d40
	DRAW_FRAMEBUFFER     = 0x8ca9
	READ_FRAMEBUFFER     = 0x8ca8
	FRAMEBUFFER_COMPLETE = 0x8cd5
	RENDERBUFFER         = 0x8d41
	COLOR_ATTACHMENT0    = 0x8ce0
	DEPTH_ATTACHMENT     = 0x8d00
	COLOR_BUFFER_BIT     = 0x00004000
	COLOR                = 0x1800
	DEPTH                = 0x1801

	VERTEX_SHADER   = 0x8b31
	FRAGMENT_SHADER = 0x8b30
	LINK_STATUS     = 0x8b82

	MAX_SAMPLES                = 0x8d57
	MAX_TEXTURE_SIZE           = 0x0d33
	MAX_TEXTURE_MAX_ANISOTROPY = 0x84ff
)
