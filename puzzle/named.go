package puzzle

import (
	"strings"
	"sync"

	"lightsout/games"
)

var named struct {
	sync.Once
	games map[string]GameFile
}

func namedGames() map[string]GameFile {
	named.Do(func() {
		named.games = map[string]GameFile{}
		for _, name := range GameNames() {
			data, _ := games.Files.ReadFile(name + ".json")
			file, err := ReadGameFile(data)
			if err != nil {
				panic(err)
			}
			named.games[name] = file
		}
	})
	return named.games
}

// GameNames lists the named games.
func GameNames() (names []string) {
	entries, _ := games.Files.ReadDir(".")
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".json"))
	}
	return names
}
