package answer

import (
	"strings"
	"testing"
)

func TestACrowdFollowsGoalsHoldsAndEdits(t *testing.T) {
	converse(t, sessionOf("....."), `
		{"op":"tick"} → {"agents":[]}
		{"op":"set_agent","agent":"a","at":[0,0],"to":[2,0]} → {"status":"ok"}
		{"op":"tick","id":1} → {"id":1,"agents":[{"agent":"a","at":[1,0],"arrived":false}]}
		{"op":"set_agent","agent":"a","hold":true} → ok
		{"op":"set_agent","agent":"a","to":[2,0]} → ok
		{"op":"tick"} → "at":[1,0],"arrived":false
		{"op":"tick"} → "at":[2,0],"arrived":true
		{"op":"set_agent","agent":"a","to":[4,0],"hold":true} → ok
		{"op":"set_agent","agent":"a","hold":false} → ok
		{"op":"tick"} → "at":[3,0],"arrived":false
		{"op":"set_agent","agent":"a","to":false} → ok
		{"op":"tick"} → "at":[3,0],"arrived":false
		{"op":"set_agent","agent":"a","at":[0,0],"to":[1,0]} → ok
		{"op":"set_wall","at":[0,0],"side":"east"} → ok
		{"op":"tick"} → "at":[0,0],"arrived":false
		{"op":"set_wall","at":[0,0],"side":"east","remove":true} → ok
		{"op":"tick"} → "at":[1,0],"arrived":true`)
}

func TestAgentsAreListedAsTheyWereAdded(t *testing.T) {
	converse(t, sessionOf("...."), `
		{"op":"set_agent","agent":"z\"<\n","at":[0,0]} → ok
		{"op":"set_agent","agent":"b","at":[1,0]} → ok
		{"op":"set_agent","agent":7,"at":[2,0]} → ok
		{"op":"set_agent","agent":"b","remove":true} → ok
		{"op":"set_agent","agent":"b","at":[1,0]} → ok
		{"op":"set_agent","agent":"7","at":[3,0]} → ok
		{"op":"set_agent","agent":"b","at":[1,0]} → ok
		{"op":"tick"} → {"agents":[{"agent":"z\"\u003c\n","at":[0,0],"arrived":false},{"agent":7,"at":[3,0],"arrived":false},{"agent":"b","at":[1,0],"arrived":false}]}`)
}

func TestABadSetAgentChangesNothing(t *testing.T) {
	converse(t, sessionOf("...#", "...."), `
		{"op":"set_agent","agent":"a","at":[0,0],"to":[1,0]} → ok
		{"op":"set_agent","agent":"b","at":[3,1]} → ok
		{"op":"set_agent","at":[1,1]} → set_agent needs \"agent\": a name
		{"op":"set_agent","agent":"","at":[1,1]} → a name cannot be empty
		{"op":"set_agent","agent":true,"at":[1,1]} → agent true: want a string or a number
		{"op":"set_agent","agent":"`+strings.Repeat("x", 257)+`","at":[1,1]} → "code":"too_large"
		{"op":"set_agent","agent":"c","to":[1,1]} → agent \"c\": there is none of that name: add it with \"at\": [x,y]","code":"bad_request"
		{"op":"set_agent","agent":"c","remove":true} → agent \"c\": there is none of that name to remove
		{"op":"set_agent","agent":"c","at":[1,1],"to":[3,0]} → agent \"c\": goal 3,0 is blocked (its terrain is \"rock\")","code":"blocked"
		{"op":"set_agent","agent":"c","at":[0,0]} → agent \"c\": cell 0,0 is taken by agent \"a\"","code":"blocked"
		{"op":"set_agent","agent":"a","at":[1,1],"to":[9,0],"hold":true} → agent \"a\": goal 9,0 is outside the map…"code":"off_map"
		{"op":"set_agent","agent":"a","at":[3,0],"to":[0,1],"hold":true} → agent \"a\": … 3,0 is blocked…"code":"blocked"
		{"op":"set_agent","agent":"a","at":[-1,0],"to":false} → agent \"a\": … -1,0 is outside the map…"code":"off_map"
		{"op":"set_agent","agent":"a","at":[3,1],"to":false} → is taken by agent \"b\"
		{"op":"set_agent","agent":"a","to":[[0,1],[1,1]]} → agent \"a\": to takes one point here, not 2
		{"op":"set_agent","agent":"a","to":true} → to true: want [x,y] or false
		{"op":"set_agent","agent":"a","remove":true,"to":false} → \"remove\" cannot go with at, to or hold
		{"op":"tick","moves":8} → unknown key \"moves\"
		{"op":"tick"} → {"agents":[{"agent":"a","at":[1,0],"arrived":true},{"agent":"b","at":[3,1],"arrived":false}]}`)
}

func TestACrowdOnFloorsAndInTheWorld(t *testing.T) {
	converse(t, twoFloors(), `
		{"op":"set_agent","agent":"a","world":true,"at":["0",5,1],"to":["1",3,1]} → ok
		{"op":"tick"} → {"agents":[{"agent":"a","at":[2,2],"arrived":false,"place":["1",2,0]}]}
		{"op":"tick","world":true} → "arrived":true,"place":["1",1,0],"point":[3,1]}]}
		{"op":"set_cell","at":"1:0,0","terrain":"#"} → ok
		{"op":"set_agent","agent":"a","to":"1:0,0"} → agent \"a\": goal 1:0,0 is blocked`)
}
