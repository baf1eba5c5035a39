module github.com/waysight/waysight/bench

go 1.26.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/waysight/waysight v0.0.0
	gonum.org/v1/gonum v0.17.0
)

require (
	github.com/klauspost/compress v1.20.5 // indirect
	go.yaml.in/yaml/v3 v3.0.6 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/waysight/waysight => ../
