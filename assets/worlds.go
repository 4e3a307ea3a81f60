//go:build !tickhud_clib

package assets

// readsWorlds is set but in the C library, which shows neither maps nor models, and is a megabyte smaller without their readers.
const readsWorlds = true
