package game

import (
	"fmt"
	"os"

	"github.com/tickhud/tickhud/game/internal/store"
)

// Saves is where a game's save files are. The zero Saves keeps them in memory.
type Saves struct {
	store store.Store
}

// SavesIn returns the saves in a folder, which is made when it is first needed.
func SavesIn(folder string) *Saves { return &Saves{store.InFolder(folder)} }

// UserSaves returns the saves of a game, in a folder of that name in the user's config folder.
// Any name but "" will do. One that some system forbids, such as "Quest: Part 2" or "CON", has its
// odd characters replaced and a hash added, unless a folder of that very name is already there.
func UserSaves(game string) (*Saves, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("finding the save folder: %w", err)
	}
	folder, err := store.GameFolder(config, game)
	if err != nil {
		return nil, fmt.Errorf("finding the save folder: %w", err)
	}
	return SavesIn(folder), nil
}
