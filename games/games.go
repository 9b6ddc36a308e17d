// Package games embeds the named games, which are ordinary game files.
package games

import "embed"

// Files holds NAME.json for each named game.
//
//go:embed *.json
var Files embed.FS
