package main

func Example() {
	main()
	// Output:
	// @ unit  F flag  * in range  + door  , mud
	//
	// The door is shut: 14 cells are in range, and the flag costs 12.
	// Path: [(2,2) (3,2) (3,4) (8,4) (8,2)]
	// ****#....
	// *#**#.,,.
	// .#@*+...F
	// .#**#.##.
	// .***.....
	//
	// The door is open: 22 cells are in range, and the flag costs 6.
	// Path: [(2,2) (8,2)]
	// ****#*...
	// *#**#*,,.
	// .#@*****F
	// .#**#*##.
	// .***.*...
}
