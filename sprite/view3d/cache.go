package view3d

import "weak"

// A resource is what the device holds for one of the program's objects.
type resource interface{ free() }

// A cache does not keep the objects of type K alive, so users never have to free them.
type cache[K any, R resource] map[weak.Pointer[K]]R

func (c cache[K, R]) remove(key *K) {
	if r, ok := c[weak.Make(key)]; ok {
		r.free()
		delete(c, weak.Make(key))
	}
}

// sweep frees the resources whose objects are gone, or all of them.
func (c cache[K, R]) sweep(all bool) {
	for key, r := range c {
		if all || key.Value() == nil {
			r.free()
			delete(c, key)
		}
	}
}
