// Libtickhud is the HUD as a C library. tickhud.h describes it, and make clib builds it.
//
// A call goes from api.c through border.c to one of the functions here whose names
// start with "go". They call the host back through host.c.
package main

/*
#cgo strict CFLAGS: -Wall -Werror
*/
import "C"

func main() {}
