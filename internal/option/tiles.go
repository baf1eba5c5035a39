package option

import (
	"strconv"
	"strings"
)

// TileID returns the ID in a word TILESET:ID, if it is about this tileset.
func TileID(word, tileset string) (int, bool) {
	i := strings.LastIndexByte(word, ':')
	id, err := strconv.Atoi(word[i+1:])
	return id, i >= 0 && err == nil && id >= 0 && strings.EqualFold(word[:i], tileset)
}
