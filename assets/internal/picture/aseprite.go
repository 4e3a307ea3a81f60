package picture

import (
	"fmt"

	"github.com/tickhud/tickhud/assets/internal/aseprite"
	"github.com/tickhud/tickhud/assets/internal/source"
)

// openAseprite gives the first frame, as the editors of maps do for a tileset.
func openAseprite(data []byte, limits source.Limits) (File, error) {
	file, err := aseprite.Parse(data, limits)
	if err != nil {
		return File{}, err
	}
	if err := checkPackedSize(file.Size.X, file.Size.Y, len(data), 1<<14, limits); err != nil {
		return File{}, fmt.Errorf("header: %w", err)
	}
	if err := file.CheckCost(0); err != nil {
		return File{}, err
	}
	return decoded(file.Paint(0))
}
