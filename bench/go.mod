module github.com/waysight/waysight/bench

go 1.26.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/waysight/waysight v0.0.0
	gonum.org/v1/gonum v0.17.0
)

require golang.org/x/text v0.44.0 // indirect

replace github.com/waysight/waysight => ../
