package diag_test

import (
	"encoding/json"
	"image"
	"reflect"
	"testing"

	"github.com/waysight/waysight/mapfile/diag"
)

func TestFind(t *testing.T) {
	all := diag.Objects{{ID: "1", Name: "door", Class: "exit"}, {ID: "2", Class: "door"}, {ID: "3", Name: "Exit", Class: "exit"}, {ID: "4", Name: "door"}}
	for word, want := range map[string]string{"door": "14", "DOOR": "14", "exit": "13", "Exit": "3", "EXIT": "3", "key": "", "": ""} {
		got := ""
		for _, o := range all.Find(word) {
			got += o.ID
		}
		if got != want {
			t.Errorf("%q finds %q, want %q", word, got, want)
		}
	}
}

func TestObjectInJSON(t *testing.T) {
	o := diag.Object{Name: "a", Class: "b", ID: "7", Cell: image.Pt(2, 3), Cells: image.Rect(1, 2, 4, 4), Properties: map[string]any{"hp": 5.0}}
	text, _ := json.Marshal(o)
	var back diag.Object
	if err := json.Unmarshal(text, &back); err != nil || !reflect.DeepEqual(back, o) ||
		string(text) != `{"name":"a","class":"b","id":"7","cell":[2,3],"rect":[1,2,3,2],"properties":{"hp":5}}` {
		t.Errorf("%s reads as %+v, %v", text, back, err)
	}
}

func TestNullOrBadJSONLeavesAnObject(t *testing.T) {
	for data, sound := range map[string]bool{"null": true, `{"name": "b", "cell": "here"}`: false} {
		o := diag.Object{Name: "a"}
		if err := json.Unmarshal([]byte(data), &o); (err == nil) != sound || o.Name != "a" {
			t.Errorf("%s gives %+v, %v", data, o, err)
		}
	}
}
