package moves

import (
	"cmp"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// PriceRange sums up the prices of the cells that the unit can enter. It
// depends only on what the map holds now. Extras count toward Mean and Resolution.
type PriceRange struct {
	Cheapest, Dearest Price
	Mean              Price // with none counted as more than 16 times the cheapest
	PriceGCD          Price // divides every price, that of a jump too
	// Resolution is the least price, or the least gap between two.
	Resolution Price

	cheapestKind uint8
}

// UsualPrice returns a price that all but a few of the given number of steps
// must pay at least, and the most that cheaper cells can save on any path.
func (t *Table) UsualPrice(steps int) (usual Price, saving lattice.Cost) {
	// A large unit is cheap only where its top left cell is.
	cheaper := 0
	for _, kind := range t.byPrice {
		price, cells := t.prices[kind], t.world.Uses[kind]
		if price == 0 || cells == 0 {
			continue
		}
		if 2*cheaper > steps {
			break
		}
		saving += lattice.Cost(cheaper) * lattice.Cost(price-usual)
		usual, cheaper = price, cheaper+cells
	}
	return usual, saving * t.Longest()
}

// CheapestWalk returns the cost of a walk, in each direction, into the cheapest cells.
func (t *Table) CheapestWalk() *[8]lattice.Cost { return &t.Enter[t.cheapestKind] }

// KindPrices returns the price of each kind, in a slice that never changes.
func (t *Table) KindPrices() []Price { return t.prices }

// sortKinds orders the kinds by price, with the blocked ones last.
func (t *Table) sortKinds() {
	t.byPrice = t.byPrice[:0]
	for kind := range t.prices {
		t.byPrice = append(t.byPrice, uint8(kind))
	}
	slices.SortStableFunc(t.byPrice, func(a, b uint8) int {
		return cmp.Compare(uint32(t.prices[a]-1), uint32(t.prices[b]-1)) // 0 wraps to the top
	})
}

func (t *Table) updatePriceRange() {
	r := PriceRange{Resolution: MaxPrice}
	var cells, sum int64
	for _, kind := range t.byPrice {
		price, uses := t.prices[kind], int64(t.world.Uses[kind])
		if price == 0 || uses == 0 {
			continue
		}
		if cells, sum = cells+uses, sum+uses*int64(min(price, 16*cmp.Or(r.Cheapest, price))); price > r.Dearest {
			if r.Cheapest == 0 {
				r.Cheapest, r.cheapestKind = price, kind
			}
			r.Dearest, r.PriceGCD, r.Resolution = price, gcd(r.PriceGCD, price), min(r.Resolution, price-r.Dearest)
		}
	}
	if cells == 0 {
		r = PriceRange{Cheapest: 1, Mean: 1, Dearest: 1, PriceGCD: 1, Resolution: 1} // all is blocked, so any price will do
	} else {
		r.Mean = Price(sum / cells)
	}
	if t.hasJumps() && t.JumpPrice != 0 {
		r.PriceGCD, r.Resolution = gcd(r.PriceGCD, t.JumpPrice), min(r.Resolution, t.JumpPrice)
	}
	if o := t.overlay; o != nil && o.priced > 0 {
		r.Mean, r.Resolution = r.Mean+Price(o.sum/max(cells, int64(o.priced))), min(r.Resolution, 1000)
		if o.fractional > 0 {
			r.Resolution = min(r.Resolution, r.Cheapest/8+1)
		}
	}
	t.PriceRange = r
}

func gcd(a, b Price) Price {
	for a != 0 {
		a, b = b%a, a
	}
	return b
}
