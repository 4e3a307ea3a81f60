package text_test

import (
	"fmt"

	"github.com/tickhud/tickhud/sprite/text"
)

func ExampleBlock() {
	var setter text.Setter
	block := setter.NewBlock("The quick brown fox", text.Style{Size: 20})
	line := block.Size()[1]

	block.SetStyle(text.Style{Size: 20, Width: 100})
	fmt.Printf("%.0f lines\n", block.Size()[1]/line) // block.Draw(list, pos, sprite.Plain()) draws them
	// Output: 2 lines
}

// A score that changes in every frame neither jitters nor allocates.
func ExampleBlock_SetNumbers() {
	score := new(text.Setter).NewBlock("", text.Style{})
	score.SetNumbers("Score %06d", 111)
	before := score.Size()
	score.SetNumbers("Score %06d", 90_000)
	fmt.Println(score.Text(), score.Size() == before)
	// Output: Score 090000 true
}
