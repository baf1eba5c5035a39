// Package reference holds slow, literal versions of the rules, for tests to
// compare the engines with. It shares no code with them.
package reference
