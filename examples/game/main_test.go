package main

func Example() {
	main()
	// Output:
	// the hero is at pixel 56,56, has explored 36 cells, sees the treasure: false
	// the hero is at pixel 104,56, has explored 49 cells, sees the treasure: false
	// the hero opens the door
	// the hero is at pixel 152,72, has explored 70 cells, sees the treasure: false
	// the hero is at pixel 200,88, has explored 81 cells, sees the treasure: true
}
