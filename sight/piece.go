package sight

import (
	"fmt"
	"slices"
)

// Piece says in which directions a guard looks. In text and JSON it is "rook",
// "bishop", "queen" or "eye".
type Piece uint8

// The kinds of guard.
const (
	Rook   Piece = iota // along its row and column
	Bishop              // along its diagonals
	Queen               // along both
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

func unknownPiece(name string) error {
	return fmt.Errorf("%w: piece %q is not rook, bishop, queen or eye", ErrBadQuery, name)
}
