package sight

import (
	"fmt"
	"slices"

	"github.com/waysight/waysight/grid"
)

// Piece says in which directions a guard looks. In text and JSON it is "rook",
// "bishop", "queen" or "eye".
type Piece uint8

// The kinds of guard.
const (
	Rook   Piece = iota // along its row and column, or on hexes its six straight lines
	Bishop              // along its diagonals; not on hexes
	Queen               // along both; not on hexes
	Eye                 // everywhere
)

var pieceNames = []string{"rook", "bishop", "queen", "eye"}

func (p Piece) String() string {
	if p > Eye {
		return fmt.Sprintf("Piece(%d)", uint8(p))
	}
	return pieceNames[p]
}

// MarshalText implements [encoding.TextMarshaler].
func (p Piece) MarshalText() ([]byte, error) { return []byte(p.String()), p.check() }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Piece) UnmarshalText(text []byte) error {
	i := slices.Index(pieceNames, string(text))
	if i < 0 {
		return unknownPiece(string(text))
	}
	*p = Piece(i)
	return nil
}

func (p Piece) check() error {
	if p > Eye {
		return unknownPiece(p.String())
	}
	return nil
}

func (p Piece) checkOn(l grid.Layout) error {
	if l.Hex() && (p == Bishop || p == Queen) {
		return fmt.Errorf("%w: piece %v cannot be used with the layout %v, which has no diagonals: use rook or eye", ErrBadQuery, p, l)
	}
	return p.check()
}

func unknownPiece(name string) error {
	return fmt.Errorf("%w: piece %q is not rook, bishop, queen or eye", ErrBadQuery, name)
}
