package puzzle

import (
	"strings"
	"sync"

	"lightsout/games"
)

type namedGame struct {
	game  Game
	title string
}

var named struct {
	sync.Once
	games map[string]namedGame
}

func namedGames() map[string]namedGame {
	named.Do(func() {
		named.games = map[string]namedGame{}
		for _, name := range GameNames() {
			data, _ := games.Files.ReadFile(name + ".json")
			game, title, err := ParseGameFile(data)
			if err != nil {
				panic(err)
			}
			named.games[name] = namedGame{game, title}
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
