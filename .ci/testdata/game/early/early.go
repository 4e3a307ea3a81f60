// Package early reads an asset as early as a package can: it imports only os, and its path sorts before tickhud's.
package early

import "os"

var Greeting, Err = os.ReadFile("assets/greeting.txt")
