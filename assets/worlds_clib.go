//go:build tickhud_clib

package assets

const readsWorlds = false
