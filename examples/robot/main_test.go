package main

func Example() {
	main()
	// Output:
	// 0.55, 0.55
	// 1.35, 1.25
	// 2.35, 1.55
	// 3.55, 1.55
	// 3.31 m in all
}
