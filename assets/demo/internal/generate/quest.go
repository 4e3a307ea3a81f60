package main

import "path/filepath"

// generateQuest writes the files of cmd/quest.
func generateQuest(dir string) error {
	project, tiles := questProject()
	files := map[string]func() ([]byte, error){
		"quest.ldtk": project.encode,
		"tiles.png":  pictureFile("tiles.png", tiles.image()).encode,
	}
	for name, a := range questSprites() {
		files["sprites/"+name+".aseprite"] = a.encode
	}
	for _, s := range questSounds {
		files[s.path] = func() ([]byte, error) { return encodeOgg(encodeWAV(s.render())) }
	}
	for path, encode := range files {
		if err := encodeAndSave(dir, filepath.FromSlash(path), encode); err != nil {
			return err
		}
	}
	return nil
}
