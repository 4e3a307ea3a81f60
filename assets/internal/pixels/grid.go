package pixels

import (
	"errors"
	"fmt"
	"image"
)

// Grid says how an image is divided into cells.
type Grid struct {
	Cell            image.Point
	Margin, Spacing int
}

// Fit returns how many whole cells fit across and down an image of that size.
func (g Grid) Fit(size image.Point) (image.Point, error) {
	if min(g.Cell.X, g.Cell.Y) < 1 || min(g.Margin, g.Spacing) < 0 {
		return image.Point{}, errors.New("a grid needs cells of at least one pixel, and no negative margin or spacing")
	}
	if g.Cell.X > size.X-g.Margin || g.Cell.Y > size.Y-g.Margin {
		return image.Point{}, fmt.Errorf("no cell of %d×%d fits in an image of %d×%d", g.Cell.X, g.Cell.Y, size.X, size.Y)
	}
	spacing := min(g.Spacing, max(size.X, size.Y))
	count := func(length, cell int) int { return 1 + (length-g.Margin-cell)/(cell+spacing) }
	return image.Pt(count(size.X, g.Cell.X), count(size.Y, g.Cell.Y)), nil
}

// At returns the area of one cell.
func (g Grid) At(column, row int) image.Rectangle {
	return Box(g.Margin+column*(g.Cell.X+g.Spacing), g.Margin+row*(g.Cell.Y+g.Spacing), g.Cell.X, g.Cell.Y)
}
