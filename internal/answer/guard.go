package answer

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/sight"
)

// GuardAnswer is the answer to a request for guards.
type GuardAnswer struct {
	Query sight.GuardQuery
	*sight.Guards

	units
}

func placeGuards(ctx context.Context, scene *sight.Scene, u units, r *Request) (_ Answer, err error) {
	if r.piece == nil {
		pieces := "rook, bishop, queen or eye"
		if u.layout().Hex() {
			pieces = "rook or eye"
		}
		return nil, fmt.Errorf("guards need %s: %s", r.spell("piece"), pieces)
	}
	q := sight.GuardQuery{Piece: *r.piece, Count: valueOr(r.count, 1)}
	if q.At, err = u.cells(nil, "at", r.at); err != nil {
		return nil, err
	}
	corners := []image.Point{{}}
	for _, f := range u.m.Floors() { // a guard may be put on any
		corners = append(corners, f.Bounds.Min)
	}
	if q.Radius, err = u.radius(r.radius, corners...); err != nil {
		return nil, err
	}
	guards, err := scene.PlaceGuards(ctx, q)
	return &GuardAnswer{q, guards, u}, err
}

// Status implements [Answer].
func (*GuardAnswer) Status() Status { return OK }

func (a *GuardAnswer) encode(e *Encoder) {
	e.key("placed").cells(a.Placed)
	a.encodePlaces(e, a.Placed)
	e.key("safe").int(a.Safe)
	a.encodePoints(e, "points", slices.Values(a.Placed))
}

// Summary implements [Answer].
func (a *GuardAnswer) Summary() string {
	placed := "Placed " + wording.Count(len(a.Placed), a.Query.Piece.String())
	if len(a.Placed) > 0 {
		placed += " at " + strings.Join(a.names(a.Placed), " then ")
	}
	return fmt.Sprintf("%s; %s left safe.", placed, wording.Count(a.Safe, "cell"))
}
