package answer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/sight"
)

type guardAnswer struct {
	units
	query sight.GuardQuery
	*sight.Guards
}

func placeGuards(ctx context.Context, scene *sight.Scene, u units, r *Request) (_ Answer, err error) {
	if r.piece == nil {
		return nil, errors.New("guards need --piece: rook, bishop, queen or eye")
	}
	q := sight.GuardQuery{Piece: *r.piece, Count: valueOr(r.count, 1)}
	if q.At, err = u.cells(nil, "at", r.at); err != nil {
		return nil, err
	}
	if q.Radius, err = u.radius(r.radius); err != nil {
		return nil, err
	}
	guards, err := scene.PlaceGuards(ctx, q)
	return guardAnswer{u, q, guards}, err
}

func (guardAnswer) Status() Status { return OK }

func (a guardAnswer) encode(e *Encoder) {
	e.key("placed").cells(a.Placed)
	e.key("safe").int(a.Safe)
	a.encodePoints(e, "points", slices.Values(a.Placed))
}

func (a guardAnswer) Summary() string {
	placed := "Placed " + Count(len(a.Placed), a.query.Piece.String())
	if len(a.Placed) > 0 {
		placed += " at " + strings.Join(a.names(a.Placed), " then ")
	}
	return fmt.Sprintf("%s; %s left safe.", placed, Count(a.Safe, "cell"))
}

func (a guardAnswer) Scene() *render.Scene {
	return &render.Scene{
		Map: a.m, Guards: a.query.At, NewGuards: a.Placed, LitLabel: "covered", UnlitLabel: "safe",
		Lit: func(p image.Point) bool {
			t := a.m.At(p)
			return a.Covered.Has(p) || t.Blocked || t.Opaque // only a post can be safe
		},
	}
}
