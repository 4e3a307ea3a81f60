# Reads "PACKAGE DEPENDENCY..." lines from go list -test, and prints the packages
# that reach neither SDL nor OpenGL. One that calls them itself imports "C".
{ name = $1; sub(/(_test|\.test)$/, "", name); all[name] = 1 }
/go-sdl2|go-gl\/gl\/| C( |$)/ { edge[name] = 1 }
END { for (name in all) if (!(name in edge)) print name | "sort" }
