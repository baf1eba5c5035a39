package reference

import (
	"container/heap"
	"image"
	"math"
	"slices"
)

// joint is a state of up to 8 agents: the number of each one's cell, and a bit for each
// that has made its last arrival. Such an agent never moves again, and waits for free.
type joint struct {
	at       [8]uint8
	finished uint8
}

type pendingJoint struct {
	joint
	cost, atLeast float64 // so far, and in the end
}

type jointAgenda []pendingJoint

func (a jointAgenda) Len() int           { return len(a) }
func (a jointAgenda) Less(i, j int) bool { return a[i].atLeast < a[j].atLeast }
func (a jointAgenda) Swap(i, j int)      { a[i], a[j] = a[j], a[i] }
func (a *jointAgenda) Push(x any)        { *a = append(*a, x.(pendingJoint)) }

func (a *jointAgenda) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

type numberedMove struct {
	move
	cell uint8
}

// jointSearch is A* over joint states, guided by what each agent would pay alone.
type jointSearch struct {
	tasks []Task
	moves [][]numberedMove // from each cell
	alone [][]float64      // by agent and cell
	costs map[joint]float64
	todo  jointAgenda
}

// Optimum returns the cost of the cheapest plan, or +Inf if there is none. It tries every
// joint move from every joint state, for up to 8 agents that can get to 256 cells in all.
func (u *Unit) Optimum(tasks []Task) float64 {
	s := jointSearch{tasks: tasks, costs: map[joint]float64{}}
	var cells []image.Point
	var first joint
	for i, task := range tasks {
		first.at[i], cells = uint8(i), append(cells, task.From)
	}
	for steps := u.Steps(); len(s.moves) < len(cells); {
		from := cells[len(s.moves)]
		var moves []numberedMove
		for _, to := range append(steps[from], from) {
			if !slices.Contains(cells, to) {
				cells = append(cells, to)
			}
			moves = append(moves, numberedMove{u.move(from, to), uint8(slices.Index(cells, to))})
		}
		s.moves = append(s.moves, moves)
	}
	if len(cells) > 256 {
		panic("too many cells for a search of joint states")
	}
	for _, task := range tasks {
		costs, alone := u.CostsTo(task.To), make([]float64, len(cells))
		for i, p := range cells {
			if alone[i] = math.Inf(1); p == task.To || costs[p] > 0 {
				alone[i] = costs[p]
			}
		}
		s.alone = append(s.alone, alone)
	}
	return s.run(first)
}

func (s *jointSearch) run(first joint) float64 {
	for s.offer(first, 0); len(s.todo) > 0; {
		now := heap.Pop(&s.todo).(pendingJoint)
		if int(now.finished) == 1<<len(s.tasks)-1 {
			return now.cost
		}
		if now.cost == s.costs[now.joint] {
			s.extend(now.joint, now.cost, make([]*move, 0, len(s.tasks)))
		}
	}
	return math.Inf(1)
}

func (s *jointSearch) offer(state joint, cost float64) {
	atLeast := cost
	for i := range s.tasks {
		atLeast += s.alone[i][state.at[i]]
	}
	if known, ok := s.costs[state]; !math.IsInf(atLeast, 1) && (!ok || cost < known*(1-1e-12)) {
		s.costs[state] = cost
		heap.Push(&s.todo, pendingJoint{state, cost, atLeast})
	}
}

// extend offers every way to complete a tick in which the first agents have made their moves.
func (s *jointSearch) extend(state joint, cost float64, made []*move) {
	i := len(made)
	if i == len(s.tasks) {
		s.offer(state, cost)
		return
	}
	moves := s.moves[state.at[i]]
	for k := range moves {
		m, next := &moves[k].move, state
		if slices.ContainsFunc(made, func(other *move) bool { return collision(other, m) != "" }) {
			continue
		}
		if next.at[i] = moves[k].cell; state.finished&(1<<i) == 0 {
			s.extend(next, cost+m.cost, append(made, m))
		}
		if m.from == m.to && m.to == s.tasks[i].To {
			next.finished |= 1 << i
			s.extend(next, cost, append(made, m))
		}
	}
}
