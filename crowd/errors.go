package crowd

import (
	"errors"
	"fmt"

	"github.com/waysight/waysight/grid"
)

// MaxAgents is the most agents that a plan or a [Crowd] can have. The error for more wraps [grid.ErrTooLarge].
const MaxAgents = 1<<16 - 1

// The outcomes of a sound task that gives no plan. Look for them with [errors.Is].
var (
	// ErrNoPlan means that there is none: a goal is out of reach, or every joint move has been tried.
	ErrNoPlan = errors.New("no plan")
	// ErrGaveUp means that there may be one, but the search for it reached its limit of work or memory.
	ErrGaveUp = errors.New("gave up: the search for a first plan reached its limit")
)

// ErrTaken is the cause of the [*grid.PointError] for two agents in one cell, or with one
// goal in a plan.
var ErrTaken = errors.New("taken")

// AgentError is an error that is about one agent.
type AgentError struct {
	Agent int // its index among those given
	Err   error
}

func (e *AgentError) Error() string { return fmt.Sprintf("agent %d: %v", e.Agent, e.Err) }
func (e *AgentError) Unwrap() error { return e.Err }

func tooMany(agents int) error {
	return fmt.Errorf("a number of %d agents is %w: the limit is %d", agents, grid.ErrTooLarge, MaxAgents)
}
